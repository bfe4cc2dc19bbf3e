import { nextOrder } from "../conversation/inbox.ts";
import { Refusal } from "../errors.ts";
import { isUnfinished, type Strategy } from "../protocol.ts";
import { advance, type Step, stateAfter } from "../task/advance.ts";
import { hold } from "../task/follow-ups.ts";
import { checkMessage, checkRoom, freshLimits } from "../task/limits.ts";
import { logEvent } from "../task/log.ts";
import { openTasks, save, type Task } from "../task/record.ts";
import { send, unreadMessages, userMessage, wasSent } from "../task/send.ts";
import { specOf } from "../task/site.ts";
import { type Actor, actOn, admit } from "./act.ts";

export interface Update {
  message: string;
  strategy?: Strategy | null;
}

export interface Done {
  task: Task;
  /** What happened, in words that suit the model and the user alike. */
  text: string;
  /** The outcome that `text` tells of, which then needs no notification. */
  outcomeId?: string;
}

export const UNCONFIRMED =
  "The task's server is slow or unreachable, so this is not confirmed yet.";

/** Sends a follow-up now, or holds it until that drops no work and no question. */
export async function updateTask(actor: Actor, known: Task, update: Update): Promise<Done> {
  const { message } = update;
  checkMessage("message", message);
  const { updateStrategy = "interrupt" } = specOf(actor, known);
  const interrupts = (update.strategy ?? updateStrategy) === "interrupt";
  await admit(actor);

  const done = await actOn(
    actor,
    known,
    async (recorded): Promise<Done> => {
      // A result that has just landed goes to the inbox first.
      const step = await advance(actor, recorded);
      const { task, sight } = step;
      if (wasSent(sight, actor.key)) return { task, text: "Sent." };
      await logEvent(actor, task, { action: "update", via: actor.via, detail: message });
      if (!isUnfinished(task.task_state.status)) return restart(actor, step, message);

      const steers = interrupts && task.task_state.status !== "waiting";
      await hold(actor, task.id, { key: actor.key, text: message, steers, order: nextOrder() });
      const wish = steers ? ({ status: "steered", cause: "" } as const) : undefined;
      let after = await advance(actor, task, { wish });
      // Another process may have been quicker to send it.
      if (after.stop && after.task.task_state.held > 0 && after.sent.length === 0)
        after = await advance(actor, after.task);
      return { task: after.task, text: describe(after, actor.key) };
    },
    "A follow-up",
  );
  return done ?? { task: known, text: UNCONFIRMED };
}

function describe({ task, sight, sent, dropped, unreachable }: Step, key: string): string {
  const { status } = task.task_state;
  if (wasSent(sight, key) || sent.some((followUp) => followUp.key === key))
    return "Sent. The task works on it now.";
  if (dropped.length > 0) return `Not sent: the task has just ended as ${status}.`;
  if (unreachable)
    return "Held: the task's server is unreachable. It is sent after the current work.";
  return status === "waiting"
    ? "Held: the task waits for the user. It is sent after their answer, when that work is done."
    : "Held: it is sent when the task's current work is done.";
}

/** A task that has ended goes on where it stopped, with a new deadline and budget. */
async function restart(
  actor: Actor,
  { task, site, sight, unreachable }: Step,
  text: string,
): Promise<Done> {
  if (!task.task_state.runId)
    throw new Refusal("Not sent: the task never started. Start a new one.");
  checkRoom(
    (await openTasks(actor, task.parent_thread_id)).filter(({ id }) => id !== task.id).length,
  );
  if (!site || unreachable) throw new Refusal("Not sent: the task's server is unreachable.");
  const { key, traceHeaders } = actor;
  const task_limits = freshLimits(task.task_state.workedMs, task.task_progress.tokens);
  // Before the run exists, as the run reads its budget from the record.
  const reopened = await save(actor, task, { task_limits, task_open: true, task_stop: null });
  const messages = [...unreadMessages(sight), userMessage(key, text)];
  const runId = await send(actor, task, site, { messages, keys: [key], traceHeaders });
  const task_state = stateAfter(task.task_state, { status: "pending", runId });
  return {
    task: await save(actor, reopened, { task_state }),
    text: "Sent. The task works on it now.",
  };
}
