import { isDeepStrictEqual } from "node:util";
import type { Caller } from "../caller.ts";
import { withdraw } from "../conversation/inbox.ts";
import { isBusy, Refusal } from "../errors.ts";
import { elapsedMs, isUnfinished, type TaskState } from "../protocol.ts";
import { type FollowUp, listHeld, release } from "./follow-ups.ts";
import { logEvent } from "./log.ts";
import { type Look, look } from "./look.ts";
import type { Sight } from "./observe.ts";
import { announce, outcomeIdOf } from "./outcome.ts";
import { type FullRecord, save, type Task } from "./record.ts";
import { send, unreadMessages, userMessage, wasSent } from "./send.ts";
import type { Wish } from "./stop.ts";

/** How long a task that passed its deadline out of reach stays open, so that it can still be stopped. */
const STOP_TRIES_MS = 3_600_000;

export interface Step extends Look {
  sent: FollowUp[];
  /** Follow-ups that this step gave up, because the task ended without success. */
  dropped: FollowUp[];
}

/** The state after a change to `status`. The clock runs only while a task is pending or running. */
export function stateAfter(
  before: TaskState,
  { status, runId, cause }: Pick<Sight, "status" | "runId" | "cause">,
): TaskState {
  const since = status === before.status ? before.since : Date.now();
  const { outcomeId, held, files } = before;
  return {
    status,
    runId,
    cause,
    outcomeId,
    held,
    files,
    since,
    workedMs: elapsedMs(before, since),
  };
}

/**
 * Moves a task on: looks at it, posts a new outcome, sends the follow-ups whose turn has come, and
 * records the result. Tools, the console, the courier and a run's end all come through here.
 * Each write may be repeated and the record is written last, so the next call mends a crash.
 *
 * Call it inside `withTask`. `patch` is saved with the rest.
 */
export async function advance(
  caller: Caller,
  recorded: Task,
  { wish, patch }: { wish?: Wish; patch?: Partial<FullRecord> } = {},
): Promise<Step> {
  const found = await look(caller, { ...recorded, ...patch }, wish);
  const { sight, stop, unreachable } = found;
  const before = recorded.task_state;
  const isSteered = stop?.status === "steered";
  const state = stateAfter(before, isSteered ? { ...before, status: "pending" } : sight);
  let task: Task = { ...found.task, task_state: state };

  const waiting = await listHeld(caller, task.id);
  const held = waiting.filter(({ key }) => !wasSent(sight, key));

  const id = isSteered ? undefined : outcomeIdOf(task, sight);
  const isKnown = isUnfinished(before.status)
    ? unreachable && !stop
    : sight.legRunIds.includes(before.runId);
  const isNew = id !== undefined && id !== before.outcomeId && !isKnown;
  if (before.status === "waiting" && before.outcomeId && (isNew || state.status !== "waiting")) {
    await withdraw(caller, task.parent_thread_id, before.outcomeId);
    state.outcomeId = undefined;
  }
  if (isNew) {
    state.files = await announce(caller, task, { id, sight, held });
    state.outcomeId = id;
    const detail = [state.status, state.cause].filter(Boolean).join(": ");
    await logEvent(caller, task, { action: "outcome", via: "system", detail, key: id });
  }

  const steering = held.filter(({ steers }) => steers);
  const due = isSteered ? steering : state.status === "success" ? held : [];
  const resumed = due.length > 0 ? await sendHeld(caller, { ...found, task }, due) : undefined;
  if (resumed) task = { ...task, task_state: resumed };
  const sent = resumed ? due : [];

  const hasFailed = !isUnfinished(task.task_state.status) && task.task_state.status !== "success";
  const dropped = hasFailed ? held : [];
  const kept = hasFailed ? [] : held.filter((followUp) => !sent.includes(followUp));
  await release(
    caller,
    task.id,
    waiting.filter((followUp) => !kept.includes(followUp)),
  );

  const changes: Partial<FullRecord> = {
    ...patch,
    ...(task.task_progress !== recorded.task_progress && { task_progress: task.task_progress }),
    task_state: { ...task.task_state, held: kept.length, unreachable },
    ...(isSteered && resumed && { task_stop: null }),
    task_open:
      isUnfinished(task.task_state.status) ||
      kept.length > 0 ||
      (hasFailed && unreachable === true && Date.now() - state.since < STOP_TRIES_MS),
  };
  const isSame = isDeepStrictEqual(
    JSON.parse(JSON.stringify({ ...recorded, ...changes })),
    recorded,
  );
  return { ...found, sent, dropped, task: isSame ? recorded : await save(caller, task, changes) };
}

/** Resolves to the state afterwards, or to undefined if they have to be tried again later. */
async function sendHeld(
  caller: Caller,
  { task, site, sight }: Look,
  due: FollowUp[],
): Promise<TaskState | undefined> {
  if (!site) return undefined;
  const messages = [
    ...unreadMessages(sight),
    ...due.map(({ key, text }) => userMessage(key, text)),
  ];
  try {
    const runId = await send(caller, task, site, { messages, keys: due.map(({ key }) => key) });
    return stateAfter(task.task_state, { status: "pending", runId });
  } catch (error) {
    // With its subagent gone, nothing can ever send them.
    if (error instanceof Refusal) return task.task_state;
    if (isBusy(error) || task.task_remote) return undefined;
    throw error;
  }
}
