import { type Caller, listItems } from "../caller.ts";
import { logFailure, unlessGone } from "../errors.ts";
import { cancelRuns } from "../task/halt.ts";
import { exclusively, findTasks, save, type Task } from "../task/record.ts";
import { siteOf } from "../task/site.ts";

async function clear(caller: Caller, ...labels: string[]): Promise<void> {
  const items = await listItems(caller.store, caller.namespace(...labels));
  await Promise.all(items.map(({ namespace, key }) => caller.store.delete(namespace, key)));
}

async function forgetTask(caller: Caller, task: Task): Promise<void> {
  const stop = async (): Promise<void> => {
    const site = await siteOf(caller, task);
    if (site) await cancelRuns(site);
    if (site && task.task_remote) await site.client.threads.delete(site.threadId);
  };
  // A remote server that is down must not keep the user's data here.
  await stop().catch(task.task_remote ? logFailure : unlessGone);
  const { onDelete } = caller.team.background.get(task.subagent_name) ?? {};
  await onDelete?.({ taskId: task.id, user: caller.user });
  await clear(caller, "held", task.id);
  await caller.store.delete(caller.namespace("remote"), task.id);
  // Closed first, as deleting an open task cancels it, which would wait for this very operation.
  if (task.task_open) await save(caller, task, { task_open: false }).catch(unlessGone);
  await caller.client.threads.delete(task.id).catch(unlessGone);
}

/** Stops the tasks of a deleted conversation and removes all that they left, but for the audit log. */
export async function forget(caller: Caller, conversationId: string): Promise<void> {
  const tasks = await findTasks(caller.client, { metadata: { parent_thread_id: conversationId } });
  await Promise.all(tasks.map((task) => exclusively(task.id, () => forgetTask(caller, task))));
  await clear(caller, "files", conversationId);
  await clear(caller, "inbox", conversationId);
  await caller.store.delete(caller.namespace("couriers"), conversationId);
}
