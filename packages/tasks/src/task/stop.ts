import type { Caller } from "../caller.ts";
import { isUnfinished, isWorking } from "../protocol.ts";
import { cancelRuns, halt } from "./halt.ts";
import { limitPassed } from "./limits.ts";
import { readCheckpoint, type Sight } from "./observe.ts";
import { findTasks, type Stop, save, type Task } from "./record.ts";
import type { Site } from "./site.ts";

/** A stop that someone asks for, of whichever leg is under way. */
export type Wish = Omit<Stop, "leg">;

/** The stop that applies to this leg: an earlier one, a passed limit or `wish`. A new one is marked. */
export async function decideStop(
  caller: Caller,
  task: Task,
  { status, leg, legRunIds }: Sight,
  wish?: Wish,
): Promise<Stop | undefined> {
  if (status === "success") return undefined;
  // Another process may have marked and stopped it since the record was read.
  const [current = task] = isUnfinished(status)
    ? []
    : await findTasks(caller.client, { ids: [task.id] });
  const marked =
    current.task_stop && legRunIds.includes(current.task_stop.leg) ? current.task_stop : undefined;
  // Between a steer's cancel and its follow-up, the task is still under way.
  const isUnderWay = isWorking(status) || (status === "cancelled" && marked?.status === "steered");
  if (marked && marked.status !== "steered") return marked;
  if (!isUnderWay && status !== "waiting") return marked;

  const fresh = (isUnderWay ? limitPassed(task) : undefined) ?? wish;
  if (!fresh) return marked;
  const stop = { ...fresh, leg };
  await save(caller, task, { task_stop: stop });
  return stop;
}

/**
 * Marks a failure before its step is cleared, which erases the cause. If another process has been
 * quicker, this one has read no cause, and gets the other's.
 */
export async function keepCause(
  caller: Caller,
  task: Task,
  leg: string,
  cause: string,
): Promise<Stop> {
  const [current] = await findTasks(caller.client, { ids: [task.id] });
  if (current?.task_stop?.leg === leg && current.task_stop.status === "error")
    return current.task_stop;
  const stop = { leg, status: "error", cause } as const;
  await save(caller, task, { task_stop: stop });
  return stop;
}

export async function carryOut(site: Site, sight: Sight, stop: Stop): Promise<void> {
  if (stop.status !== "steered") return halt(site);
  if (sight.status === "waiting") return;
  // Cancelling a run that has yet to take in the user's answer would lose that answer.
  if (sight.runId !== sight.leg && (await readCheckpoint(site)).interrupts.length > 0) return;
  // Only the runs that were seen: another process may send the follow-up meanwhile.
  await cancelRuns(site, (id) => sight.runs.some(({ run_id }) => run_id === id));
}
