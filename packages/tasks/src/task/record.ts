import { AsyncLocalStorage } from "node:async_hooks";
import type { Client, Thread, ThreadStatus } from "@langchain/langgraph-sdk";
import { Mutex } from "async-mutex";
import type { AsyncTask } from "deepagents";
import * as z from "zod/mini";
import type { Caller } from "../caller.ts";
import { taskRecordSchema } from "../protocol.ts";

const stopSchema = z.object({
  /** A run of the leg to stop. A later follow-up starts a new leg, which leaves this mark behind. */
  leg: z.string(),
  /** What the task becomes. "steered" makes way for a follow-up and is no outcome. */
  status: z.enum(["cancelled", "timeout", "error", "steered"]),
  cause: z.string(),
});
export type Stop = z.infer<typeof stopSchema>;

const recordSchema = z.extend(taskRecordSchema, {
  /** Written before a run is cancelled, so that whoever looks next knows why, and finishes the job. */
  task_stop: z.nullish(stopSchema),
  /** The subagent reports its own progress and its end, so it needs no polling. */
  task_watched: z.optional(z.boolean()),
  task_context: z.optional(z.record(z.string(), z.unknown())),
});
export type FullRecord = z.infer<typeof recordSchema>;

export interface Task extends FullRecord {
  id: string;
  createdAt: string;
  threadStatus: ThreadStatus;
}

export function toTask(thread: Thread): Task | undefined {
  const record = recordSchema.safeParse(thread.metadata).data;
  const { thread_id: id, created_at: createdAt, status: threadStatus } = thread;
  return record && { ...record, id, createdAt, threadStatus };
}

export function toAsyncTask(task: Task, known?: AsyncTask): AsyncTask {
  return {
    description: task.task_title,
    ...known,
    taskId: task.id,
    threadId: known?.threadId ?? task.id,
    agentName: task.subagent_name,
    runId: task.task_state.runId,
    status: task.task_state.status,
    createdAt: task.createdAt,
    updatedAt: new Date(task.task_state.since).toISOString(),
  };
}

type Query = { ids: string[] } | { metadata: Partial<FullRecord> };

/** The caller's own tasks that match, oldest first. */
export async function findTasks(client: Client, query: Query): Promise<Task[]> {
  const limit = 1000;
  const threads: Thread[] = [];
  for (let offset = 0; threads.length === offset; offset += limit) {
    const select = ["thread_id" as const, "created_at" as const, "status" as const];
    const page = { limit, offset, sortBy: "created_at", sortOrder: "asc" } as const;
    threads.push(
      ...(await client.threads.search({ ...query, ...page, select: [...select, "metadata"] })),
    );
  }
  return threads.flatMap((thread) => toTask(thread) ?? []);
}

export const openTasks = ({ client }: Caller, conversationId: string): Promise<Task[]> =>
  findTasks(client, { metadata: { parent_thread_id: conversationId, task_open: true } });

/** Writes the given keys and leaves the others, which the server merges in one step. */
export async function save(caller: Caller, task: Task, patch: Partial<FullRecord>): Promise<Task> {
  await caller.client.threads.update(task.id, { metadata: patch });
  return { ...task, ...patch };
}

const locks = new Map<string, { mutex: Mutex; users: number }>();
const outsideAnyRun = AsyncLocalStorage.snapshot();

/**
 * Runs one operation on a task at a time in this process. Between processes, safety rests on each
 * step being repeatable: outcomes and follow-ups have fixed ids, and runs are sent with `reject`.
 */
export async function exclusively<T>(taskId: string, work: () => Promise<T>): Promise<T> {
  const lock = locks.get(taskId) ?? { mutex: new Mutex(), users: 0 };
  locks.set(taskId, lock);
  lock.users++;
  try {
    // An in-process call would otherwise inherit the calling graph's checkpointer and callbacks.
    return await lock.mutex.runExclusive(() => outsideAnyRun(work));
  } finally {
    if (--lock.users === 0) locks.delete(taskId);
  }
}

export const isInUse = (taskId: string): boolean => locks.has(taskId);

/** Runs `work` exclusively on the current record. Resolves to undefined if there is no such task. */
export const withTask = <T>(
  caller: Caller,
  taskId: string,
  work: (task: Task) => Promise<T>,
): Promise<T | undefined> =>
  exclusively(taskId, async () => {
    const [task] = await findTasks(caller.client, { ids: [taskId] });
    return task && work(task);
  });
