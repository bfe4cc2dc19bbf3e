/** The fast path: acts on what the subagents of this process report, without waiting for a courier. */
import { setImmediate } from "node:timers/promises";
import { type Caller, createCaller, type Deployment } from "../caller.ts";
import { logFailure } from "../errors.ts";
import { poll } from "../poll.ts";
import { isWorking } from "../protocol.ts";
import { type Answered, type Report, runEvents } from "../run-events.ts";
import { advance } from "../task/advance.ts";
import { limitPassed } from "../task/limits.ts";
import { logEvent } from "../task/log.ts";
import { findTasks, save, type Task, withTask } from "../task/record.ts";
import { oneLine } from "../text.ts";
import { bookCourier, patienceMs, reporters } from "./courier.ts";
import { gatherAndRing } from "./gather.ts";
import { findThread, ring } from "./ring.ts";

/** A run's own code ends a moment before the server records that it has. */
export const untilSettled = (caller: Caller, threadId: string): Promise<boolean> =>
  poll(async () => (await findThread(caller.client, threadId))?.status !== "busy", 5000);

/** Saves a report. Progress alone needs no look at a task that is known to be running. */
async function record(caller: Caller, task: Task, report: Report): Promise<Task> {
  if (!task.task_remote) reporters.add(task.subagent_name);
  const { action, tokens } = task.task_progress;
  const task_progress = {
    action: report.action || action,
    tokens: (task.task_watched ? tokens : 0) + report.tokens,
    at: Date.now(),
  };
  const patch = { task_progress, task_watched: true };
  const isRunning = task.task_state.status === "running" && task.threadStatus === "busy";
  if (isRunning && !report.ended && !task.task_stop && !limitPassed({ ...task, ...patch })) {
    return save(caller, task, patch);
  }
  return (await advance(caller, task, { patch })).task;
}

async function onReport(deployment: Deployment, report: Report): Promise<void> {
  const caller = await createCaller(deployment, report.origin);
  const { taskId, ended } = report;
  // One turn of the event loop is mostly enough for the server to record a run's end.
  await setImmediate();
  let task = await withTask(caller, taskId, async (found) =>
    ended && found.threadStatus === "busy" ? undefined : record(caller, found, report),
  );
  const settled = ended && (task !== undefined || (await untilSettled(caller, taskId)));
  if (ended) task ??= await withTask(caller, taskId, (found) => record(caller, found, report));

  if (task) {
    const conversationId = task.parent_thread_id;
    if (ended || !isWorking(task.task_state.status)) await gatherAndRing(caller, conversationId);
    await bookCourier(caller, conversationId, ended && !settled ? 0 : patienceMs(task));
  } else if (settled) {
    // A stock supervisor names its assistant to be woken, and finds the outcome by itself.
    const { metadata } = (await findThread(caller.client, taskId)) ?? {};
    if (metadata?.parent_assistant_id) await ring(caller, String(metadata.parent_thread_id));
  }
}

async function onAnswer(
  deployment: Deployment,
  { origin, threadId, answer }: Answered,
): Promise<void> {
  const caller = await createCaller(deployment, origin);
  const event = {
    action: "answer",
    via: "user",
    detail: oneLine(JSON.stringify(answer), 300),
  } as const;
  const [task] = await findTasks(caller.client, { ids: [threadId] });
  await (task
    ? logEvent(caller, task, event)
    : caller.audit({ ...event, conversationId: threadId }));
}

export function listenToRuns(deployment: Deployment): void {
  runEvents.on("report", (report) => onReport(deployment, report).catch(logFailure));
  runEvents.on("answer", (answered) => onAnswer(deployment, answered).catch(logFailure));
}
