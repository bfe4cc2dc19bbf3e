/** The deployment's workspaces. This file loads no agent library, so the supervisor can import it. */
import { multiUser } from "@sidework/auth/env";
import { demoProjectDir } from "@sidework/models/demo";
import {
  createWorkspaces,
  hostedMachine,
  localMachine,
  type Machine,
  type TaskRef,
  unconfined,
  type Workspaces,
} from "@sidework/sandbox";
import { dataDir } from "@sidework/settings";
import { env } from "./env.ts";

export const projectDir: string | undefined = env.PROJECT_DIR ?? demoProjectDir();

const options = {
  dataDir,
  projectDir,
  allowedDomains: env.SANDBOX_ALLOWED_DOMAINS,
  keepDays: env.WORKSPACE_KEEP_DAYS,
};

export const machine: Machine =
  env.SANDBOX === "langsmith"
    ? hostedMachine({ ...options, snapshot: env.SANDBOX_SNAPSHOT })
    : localMachine({
        ...options,
        readPaths: env.SANDBOX_READ_PATHS,
        allowUnconfined: !multiUser,
        jail:
          env.SANDBOX === "none" ? unconfined("SANDBOX is none; unset it to get one") : undefined,
      });

export const workspaces: Workspaces = createWorkspaces(machine);

export const removeWorkspace = (task: TaskRef): Promise<void> => workspaces.remove(task);
