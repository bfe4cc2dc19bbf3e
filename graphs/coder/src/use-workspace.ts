import { type BaseStore, getStore } from "@langchain/langgraph";
import type { Workspace, Workspaces } from "@sidework/sandbox";
import { currentTask, saveDeliverable } from "@sidework/tasks";
import { userLabel } from "@sidework/tasks/access";
import { filesNamespace } from "@sidework/tasks/protocol";
import { PATCH_FILE } from "./hand-over.ts";

export type UseWorkspace = <T>(job: (workspace: Workspace) => Promise<T>) => Promise<T>;

/** A follow-up may come after the workspace expired, or reach a machine that never had it. */
async function restoreChanges(workspace: Workspace): Promise<void> {
  const { user, conversationId, taskId } = currentTask();
  const namespace = [userLabel(user), ...filesNamespace(conversationId, taskId)];
  // A node's store is a wrapper that stops answering when its run ends, and the copy may end later.
  const { store = getStore() }: { store?: BaseStore } = Object(getStore());
  const patch = (await store?.get(namespace, `/${taskId}/${PATCH_FILE}`))?.value.content;
  if (!patch) return;
  await workspace.script("git apply --whitespace=nowarn", { input: patch }).catch(async () => {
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
