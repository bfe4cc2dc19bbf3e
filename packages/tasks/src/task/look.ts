import type { Caller } from "../caller.ts";
import { hasStatus, Refusal } from "../errors.ts";
import { isUnfinished, isWorking } from "../protocol.ts";
import { causeOf } from "../text.ts";
import { faultOfAnswer, progressOf } from "./answer.ts";
import { clearNextStep, halt } from "./halt.ts";
import { limitPassed } from "./limits.ts";
import { type Checkpoint, observe, readCheckpoint, type Sight, sightOf } from "./observe.ts";
import { type Stop, save, type Task } from "./record.ts";
import type { Message } from "./replies.ts";
import { type Site, siteOf } from "./site.ts";
import { carryOut, decideStop, keepCause, type Wish } from "./stop.ts";

/** A record this old with no run is one whose start was cut off. */
const START_MS = 60_000;

export interface Look {
  task: Task;
  sight: Sight;
  site?: Site;
  /** The stop that ended this leg, if one did. */
  stop?: Stop;
  unreachable?: boolean;
}

/** Finds a task's true status, after carrying out any stop that is wished, marked or due. */
export async function look(caller: Caller, task: Task, wish?: Wish): Promise<Look> {
  const { status, runId, since, cause } = task.task_state;
  try {
    const site = await siteOf(caller, task);
    const sight = site ? await observe(site, runId) : sightOf("pending", "");
    if (site && sight.runId) return await lookAtRun(caller, task, site, sight, wish);

    if (!isUnfinished(status)) return { task, site, sight: sightOf(status, "", cause) };
    if (wish?.status === "cancelled") return stopped(task, sight, wish);
    const isLost = Date.now() - since > START_MS;
    return { task, site, sight: isLost ? sightOf("error", "", "It never started.") : sight };
  } catch (error) {
    if (!task.task_remote) throw error;
    return lookFailed(task, error);
  }
}

function lookFailed(task: Task, error: unknown): Look {
  const { status, runId, cause, unreachable } = task.task_state;
  const last = sightOf(status, runId, cause);
  // A proxy in front of a server that is restarting can answer 404 too, so once is not enough.
  const isGone = hasStatus(error, 404) && unreachable;
  if (!isUnfinished(status)) return { task, sight: last, unreachable: !isGone || undefined };
  if (error instanceof Refusal) return { task, sight: sightOf("error", runId, error.message) };
  if (isGone) return stopped(task, last, GONE);

  const due = limitPassed(task);
  const reason = `Its server is unreachable: ${causeOf(error)}`;
  const found = due
    ? stopped(task, last, { ...due, cause: `${due.cause} ${reason}` })
    : { task, sight: { ...last, cause: reason } };
  return { ...found, unreachable: true };
}

const GONE: Wish = { status: "cancelled", cause: "Its thread was deleted." };

function stopped(task: Task, sight: Sight, wish: Wish): Look {
  const status = wish.status === "steered" ? "cancelled" : wish.status;
  return {
    task,
    sight: { ...sight, status, cause: wish.cause },
    stop: { ...wish, leg: sight.leg },
  };
}

async function lookAtRun(
  caller: Caller,
  known: Task,
  site: Site,
  first: Sight,
  wish?: Wish,
): Promise<Look> {
  const { status, cause, runId } = known.task_state;
  if (!isUnfinished(status) && first.legRunIds.includes(runId)) {
    // It has ended, so a live run is a late answer, or one on a server that was out of reach.
    if (isWorking(first.status)) await halt(site);
    return { task: known, site, sight: { ...first, status, cause } };
  }

  // A checkpoint only adds detail, and not every server has one to give.
  const details = (): Promise<Checkpoint | undefined> =>
    readCheckpoint(site).catch(() => undefined);
  const isPolled = !known.task_watched && first.status === "running";
  let task = isPolled ? withProgress(known, (await details())?.messages) : known;
  let sight = judge(caller, task, first);

  let stop = await decideStop(caller, task, sight, wish);
  const isStoppedHere = stop?.status !== "steered" && Boolean(stop) && isUnfinished(sight.status);
  if (stop && isUnfinished(sight.status)) {
    await carryOut(site, sight, stop);
    sight = judge(caller, task, await observe(site, sight.runId));
  }

  if (stop?.status === "steered") {
    if (sight.status === "cancelled") return { task, site, sight, stop };
    // A question came first. The follow-up now waits like a queued one.
    if (sight.status === "waiting") task = await save(caller, task, { task_stop: null });
    stop = undefined;
  }
  // A task that finished just before it was stopped keeps its result.
  if (sight.status === "success") return { task: withProgress(task, sight.messages), site, sight };
  if (!stop && isUnfinished(sight.status)) return { task, site, sight };

  const { messages = sight.messages, error } = (await details()) ?? {};
  task = withProgress(task, messages);
  const why = sight.cause ?? explain(sight, error);
  sight = { ...sight, messages: sinceInput(sight, messages), cause: why };
  if (!stop && sight.status === "error") stop = await keepCause(caller, task, sight.leg, why);
  if (!isStoppedHere) await clearNextStep(site);
  return { ...(stop ? stopped(task, sight, stop) : { task, sight }), site };
}

/** What came before the leg's instructions is an earlier result, or a forked conversation. */
function sinceInput({ runs, leg }: Sight, messages: Message[]): Message[] {
  const id = runs.find(({ run_id }) => run_id === leg)?.kwargs?.input?.messages.at(-1)?.id;
  const start = messages.findIndex((message) => !id || message.id === id);
  return start < 0 ? [] : messages.slice(start);
}

/** A run that succeeds without a whole answer is a task that has failed. */
function judge({ team }: Caller, task: Task, sight: Sight): Sight {
  const schema = team.background.get(task.subagent_name)?.resultSchema;
  const cause = sight.status === "success" && faultOfAnswer(sight.messages, schema);
  return cause ? { ...sight, status: "error", cause } : sight;
}

function explain({ status }: Sight, error: unknown): string {
  if (status === "cancelled") return "Its run was cancelled from outside this conversation.";
  if (status === "timeout") return "Its server stopped it for running too long.";
  // The server passes an error on as JSON text.
  const message = typeof error === "string" && error.match(/"message":("(?:[^"\\]|\\.)*")/)?.[1];
  if (message) return causeOf(JSON.parse(message));
  return error ? causeOf(error) : "Its run failed, and its server gives no cause.";
}

function withProgress(task: Task, messages: Checkpoint["messages"] = []): Task {
  const before = task.task_progress;
  if (task.task_watched || messages.length === 0) return task;
  const { tokens, action = before.action } = progressOf(messages);
  const hasMoved = tokens !== before.tokens || action !== before.action;
  return hasMoved ? { ...task, task_progress: { tokens, action, at: Date.now() } } : task;
}
