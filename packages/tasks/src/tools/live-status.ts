import { actOn } from "../actions/act.ts";
import type { Caller } from "../caller.ts";
import { elapsedMs } from "../protocol.ts";
import { advance, type Step } from "../task/advance.ts";
import type { Task } from "../task/record.ts";

/** A fresh look at a task. A remote server that is slow leaves the record, marked unreachable. */
export async function liveStatus(
  caller: Caller,
  task: Task,
): Promise<Partial<Step> & { task: Task }> {
  const step = await actOn(caller, task, (current) => advance(caller, current));
  return step ?? { task: { ...task, task_state: { ...task.task_state, unreachable: true } } };
}

export function factsOf({ task_title, task_state: state, task_progress: progress }: Task): object {
  return {
    title: task_title,
    server: state.unreachable ? "unreachable, so the status is the last one known" : undefined,
    elapsedSeconds: Math.round(elapsedMs(state, Date.now()) / 1000),
    lastAction: progress.action || undefined,
    tokens: progress.tokens,
    heldFollowUps: state.held || undefined,
    error: state.cause,
  };
}
