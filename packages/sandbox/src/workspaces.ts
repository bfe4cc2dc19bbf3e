import { createHash } from "node:crypto";
import { inTurn } from "./in-turn.ts";
import type { Machine, TaskRef } from "./machine.ts";
import { Workspace } from "./workspace.ts";

type Job<T> = (workspace: Workspace) => Promise<T>;

/** Every task's workspace. The jobs of one task run one at a time, in the order of the calls. */
export interface Workspaces {
  /** If the task has no workspace, makes one first and runs `ifNew` on it. */
  use<T>(task: TaskRef, job: Job<T>, ifNew?: Job<void>): Promise<T>;
  useIfPresent<T>(task: TaskRef, job: Job<T>): Promise<T | undefined>;
  remove(task: TaskRef): Promise<void>;
  removeExpired(): Promise<void>;
}

// Anyone can take a deleted thread's id, so the user is part of the name.
function nameOf({ user, taskId }: TaskRef): string {
  if (!/^[\w-]+$/.test(taskId)) throw new Error(`"${taskId}" is not a task's id.`);
  return `${createHash("sha256").update(user).digest("hex").slice(0, 32)}/${taskId}`;
}

export function createWorkspaces(machine: Machine): Workspaces {
  const named = async <T>(task: TaskRef, job: (name: string) => Promise<T>): Promise<T> =>
    inTurn(nameOf(task), () => job(nameOf(task)));

  return {
    use: (task, job, ifNew) =>
      named(task, async (name) => {
        const found = await machine.find(name);
        const workspace = new Workspace(found ?? (await machine.create(name)));
        if (!found) await ifNew?.(workspace);
        return job(workspace);
      }),
    useIfPresent: (task, job) =>
      named(task, async (name) => {
        const shell = await machine.find(name);
        return shell && job(new Workspace(shell));
      }),
    remove: (task) => named(task, machine.remove),
    async removeExpired() {
      for (const name of (await machine.expired?.()) ?? []) {
        await inTurn(name, async () => {
          // A follow-up may have come while others were being removed.
          if ((await machine.expired?.(name))?.length) await machine.remove(name);
        });
      }
    },
  };
}
