import { randomUUID } from "node:crypto";
import type { AuditEvent } from "../access.ts";
import type { Caller } from "../caller.ts";
import { bookCourier, patienceMs } from "../conversation/courier.ts";
import { post } from "../conversation/inbox.ts";
import { toNotice } from "../conversation/notification.ts";
import { ringIfDue } from "../conversation/ring.ts";
import { logFailure, Refusal } from "../errors.ts";
import { patiently } from "../poll.ts";
import { type Task, withTask } from "../task/record.ts";
import { causeOf, oneLine } from "../text.ts";

/** The supervisor's tools and the console's buttons do the same things, and differ only in this. */
export interface Actor extends Caller {
  via: "tool" | "user";
  /** The same when a step is replayed, so that it acts once. */
  key: string;
  traceHeaders?: Record<string, string>;
}

/**
 * Runs `work` alone on the current record, then makes sure that the task is looked after. If a remote
 * server is slow, it resolves to undefined, and the supervisor hears later if `what` did not get through.
 */
export async function actOn<T extends { task: Task }>(
  actor: Caller,
  known: Task,
  work: (task: Task) => Promise<T>,
  what?: string,
): Promise<T | undefined> {
  const acting = withTask(actor, known.id, work).then(async (result) => {
    if (!result) throw new Refusal(`The task ${known.id} was deleted.`);
    await bookCourier(actor, known.parent_thread_id, patienceMs(result.task));
    return result;
  });
  const result = await patiently(known.task_remote, acting);
  if (!result && what)
    acting.catch((error) => tellFailure(actor, known, what, error)).catch(logFailure);
  return result;
}

async function tellFailure(actor: Caller, task: Task, what: string, error: unknown): Promise<void> {
  const lines = [`${what} did not get through. ${causeOf(error)}`];
  const notice = toNotice(actor, task, { id: randomUUID(), kind: "user_action", lines });
  await post(actor, task.parent_thread_id, { ...notice, wakes: true });
  await ringIfDue(actor, task.parent_thread_id);
}

export async function admit(actor: Actor): Promise<void> {
  const refusal = await actor.access.admit(actor.store, actor.user);
  if (refusal) throw new Refusal(refusal);
}

export async function auditRefusal(
  actor: Actor,
  refusal: Refusal,
  about: Pick<AuditEvent, "conversationId" | "taskId">,
): Promise<void> {
  const detail = oneLine(refusal.message, 300);
  await actor.audit({ ...about, action: "refusal", via: actor.via, detail }).catch(logFailure);
}
