/**
 * The safety net under delivery: one chain of short, delayed, stateless runs per conversation with
 * open tasks. It holds no worker between looks, survives restarts, and needs nothing of a subagent.
 */

import type { Caller } from "../caller.ts";
import { logFailure } from "../errors.ts";
import { patiently } from "../poll.ts";
import { isWorking } from "../protocol.ts";
import { advance } from "../task/advance.ts";
import { remainingMs } from "../task/limits.ts";
import { exclusively, isInUse, openTasks, type Task, withTask } from "../task/record.ts";
import { forget } from "./forget.ts";
import { findThread, ringIfDue } from "./ring.ts";

export const COURIER_GRAPH = "courier";

const SOON_MS = 1000;
const POLL_MAX_MS = 5000;
const BACKSTOP_MS = 10_000;

const backOff = (ageMs: number, leastMs: number): number =>
  Math.min(Math.max(ageMs / 30, leastMs), 300_000);

/** The subagents that have been heard to report by themselves. The others have to be polled. */
export const reporters = new Set<string>();

const isWatched = (task: Task): boolean =>
  (task.task_watched || reporters.has(task.subagent_name)) && task.task_stop?.status !== "steered";

/** How long a task can go without a look. */
export function patienceMs(task: Task): number {
  const { status, since } = task.task_state;
  const ageMs = Date.now() - since;
  if (!task.task_open) return Infinity;
  // The user may be away for days.
  if (status === "waiting")
    return isWatched(task)
      ? backOff(ageMs, BACKSTOP_MS)
      : Math.min(backOff(ageMs, SOON_MS), 60_000);
  if (!isWorking(status)) return backOff(ageMs, SOON_MS);
  if (isWatched(task) && status === "running") return Math.min(BACKSTOP_MS, remainingMs(task));
  // A run that is cancelled before it starts cannot say so, but a long queue must stay cheap.
  const pollMs = isWatched(task) ? ageMs / 2 : ageMs / 30;
  return Math.min(Math.max(pollMs, SOON_MS), POLL_MAX_MS, remainingMs(task));
}

/** Sees to it that a courier comes within `ms`. Chains that overlap merge at their next look. */
export async function bookCourier(
  caller: Caller,
  conversationId: string,
  ms: number,
): Promise<void> {
  if (ms === Infinity) return;
  const afterSeconds = Math.max(1, Math.floor(ms / 1000));
  const namespace = caller.namespace("couriers");
  await exclusively(conversationId, async () => {
    const booked = Number((await caller.store.get(namespace, conversationId))?.value.dueAt);
    const dueAt = Date.now() + afterSeconds * 1000;
    if (booked > Date.now() && booked <= dueAt) return;
    const input = { conversationId };
    await caller.client.runs.create(null, COURIER_GRAPH, { input, afterSeconds });
    await caller.store.put(namespace, conversationId, { dueAt });
  });
}

/** Resolves to how long the task can go without another look. */
async function lookAt(caller: Caller, task: Task): Promise<number> {
  const step = await withTask(caller, task.id, (current) => advance(caller, current));
  if (step?.task.task_state.outcomeId !== task.task_state.outcomeId) {
    await ringIfDue(caller, task.parent_thread_id);
  }
  return step ? patienceMs(step.task) : Infinity;
}

/** Resolves to how long the next look can wait. */
async function lookAfter(caller: Caller, conversationId: string): Promise<number> {
  if (!(await findThread(caller.client, conversationId))) {
    await forget(caller, conversationId);
    return Infinity;
  }
  const patience = (await openTasks(caller, conversationId)).map(async (task) => {
    const isUnderWay = task.threadStatus === "busy" && isWorking(task.task_state.status);
    const needsNoLook = task.task_remote
      ? isInUse(task.id)
      : isWatched(task) && isUnderWay && remainingMs(task) > 0;
    // A server that hangs must not hold up the other tasks' deadlines.
    return (
      (needsNoLook ? undefined : await patiently(task.task_remote, lookAt(caller, task))) ??
      patienceMs(task)
    );
  });
  const soonest = Math.min(...(await Promise.all(patience)));
  const unheard = await ringIfDue(caller, conversationId);
  return unheard ? Math.min(soonest, backOff(Date.now() - unheard.order, BACKSTOP_MS)) : soonest;
}

export async function runCourier(caller: Caller, conversationId: string): Promise<void> {
  const ms = await lookAfter(caller, conversationId).catch((error) => {
    logFailure(error);
    return POLL_MAX_MS;
  });
  await bookCourier(caller, conversationId, ms);
}
