import { multiUser } from "@sidework/auth/env";
import { loadModel } from "@sidework/models";
import { env } from "./env.ts";
import { createCoder } from "./graph.ts";
import { projectDir, workspaces } from "./workspaces.ts";

const HOUR_MS = 3_600_000;

const removeExpired = (): Promise<void> => workspaces.removeExpired().catch(console.error);
void removeExpired();
setInterval(removeExpired, HOUR_MS).unref();

export const graph = createCoder({
  model: await loadModel("coder"),
  workspaces,
  projectDir,
  mayApply: !multiUser || env.ALLOW_SHARED_APPLY,
  commandTimeoutMs: env.COMMAND_TIMEOUT_SECONDS * 1000,
});
