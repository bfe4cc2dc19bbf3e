import type { AuditEvent } from "../access.ts";
import type { Caller } from "../caller.ts";
import { bookCourier, patienceMs } from "../conversation/courier.ts";
import { logFailure, Refusal } from "../errors.ts";
import { within } from "../poll.ts";
import { type Task, withTask } from "../task/record.ts";
import { oneLine } from "../text.ts";

/** The supervisor's tools and the console's buttons do the same things, and differ only in this. */
export interface Actor extends Caller {
  via: "tool" | "user";
  /** The same when a step is replayed, so that it acts once. */
  key: string;
  traceHeaders?: Record<string, string>;
}

/** How long a turn waits for a remote server. */
const REMOTE_PATIENCE_MS = 800;

/** Resolves to undefined if a remote server is slow. The work goes on in the background. */
export function patiently<T>(isRemote: boolean, work: Promise<T>): Promise<T | undefined> {
  if (!isRemote) return work;
  work.catch(() => {});
  return within(REMOTE_PATIENCE_MS, work);
}

/** Runs `work` alone on the current record, then makes sure that the task is looked after. */
export function actOn<T extends { task: Task }>(
  actor: Caller,
  known: Task,
  work: (task: Task) => Promise<T>,
): Promise<T | undefined> {
  const act = async (): Promise<T> => {
    const result = await withTask(actor, known.id, work);
    if (!result) throw new Refusal(`The task ${known.id} was deleted.`);
    await bookCourier(actor, known.parent_thread_id, patienceMs(result.task));
    return result;
  };
  return patiently(known.task_remote, act());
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
