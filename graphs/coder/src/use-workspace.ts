import type { Workspace, Workspaces } from "@sidework/sandbox";
import { currentTask, readDeliverable, saveDeliverable } from "@sidework/tasks";
import { PATCH_FILE } from "./hand-over.ts";

export type UseWorkspace = <T>(job: (workspace: Workspace) => Promise<T>) => Promise<T>;

/** A follow-up may come after the workspace expired, or reach a machine that never had it. */
async function restoreChanges(workspace: Workspace): Promise<void> {
  const patch = await readDeliverable(PATCH_FILE);
  if (!patch) return;
  await workspace.restore(patch).catch(async () => {
    // The project has moved on, or has the patch already. New work must not overwrite the only copy.
    await saveDeliverable(`earlier-${PATCH_FILE}`, patch);
    await saveDeliverable(PATCH_FILE, "");
  });
}

/** Runs a job on the current task's workspace, which is made on first use. */
export const useWorkspace =
  (workspaces: Workspaces): UseWorkspace =>
  (job) =>
    workspaces.use(currentTask(), job, restoreChanges);
