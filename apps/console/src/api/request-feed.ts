import { client } from "./client.ts";
import { control } from "./control.ts";
import { isNotFound } from "./errors.ts";
import { type Conversation, type Task, versionOf } from "./records.ts";

/** A question or an approval that waits for the user. */
export interface PendingRequest {
  key: string;
  interruptId: string;
  value: unknown;
  conversationId: string;
  /** Missing if the supervisor asks. */
  task?: Task;
}

async function readRequests(conversationId: string, task?: Task): Promise<PendingRequest[]> {
  const threadId = task?.id ?? conversationId;
  const interrupts = task?.task_remote
    ? (await control({ action: "inspect", taskId: task.id })).interrupts
    : (await client.threads.getState(threadId)).tasks.flatMap((step) =>
        step.result ? [] : step.interrupts,
      );
  return (interrupts ?? []).flatMap(({ id, value }) =>
    id ? [{ key: `${threadId}:${id}`, interruptId: id, value, conversationId, task }] : [],
  );
}

const RETRY_MS = 5000;

/**
 * Finds what the paused threads ask, reading each once per change. It reports as answers come and
 * is never awaited, so a slow remote server holds up nothing else.
 */
export function requestFeed(
  report: (requests: PendingRequest[]) => void,
): (conversations: Conversation[], tasks: Task[]) => void {
  const paused = new Map<string, { version: string; reading?: true; found: PendingRequest[] }>();
  const publish = (): void => report([...paused.values()].flatMap(({ found }) => found));

  function refresh(conversationId: string, version: string, task?: Task): void {
    const entry = paused.get(task?.id ?? conversationId) ?? { version: "", found: [] };
    paused.set(task?.id ?? conversationId, entry);
    if (entry.reading || entry.version === version) return;
    entry.reading = true;
    readRequests(conversationId, task).then(
      (found) => {
        Object.assign(entry, { version, found, reading: undefined });
        publish();
      },
      (error) => {
        if (isNotFound(error)) entry.version = version;
        setTimeout(() => delete entry.reading, RETRY_MS);
      },
    );
  }

  return (conversations, tasks) => {
    const waiting = tasks.filter(
      (task) => task.task_state.status === "waiting" && task.threadStatus !== "busy",
    );
    // A wake-up or a held message makes a paused supervisor busy for a moment, and keeps its request.
    const asking = conversations.filter(
      ({ id, threadStatus }) =>
        threadStatus === "interrupted" || (threadStatus === "busy" && paused.get(id)?.found.length),
    );
    const ids = new Set([...waiting, ...asking].map(({ id }) => id));
    const gone = [...paused.keys()].filter((id) => !ids.has(id));
    for (const id of gone) paused.delete(id);
    if (gone.length > 0) publish();

    for (const task of waiting) refresh(task.parent_thread_id, versionOf(task), task);
    for (const thread of asking) {
      refresh(thread.id, thread.threadStatus === "busy" ? `${Date.now()}` : versionOf(thread));
    }
  };
}
