import { Command, END, isCommand, type StateSnapshot } from "@langchain/langgraph";
import { validate as isUuid, version as uuidVersion } from "uuid";
import { originOf } from "../caller.ts";
import { runEvents } from "../run-events.ts";
import { faultOfDecisions } from "../task/decisions.ts";
import { causeOf } from "../text.ts";
import type { Run } from "./around-run.ts";

type Step = StateSnapshot["tasks"][number];

/** A step that has been answered keeps its interrupt until its siblings are answered too. */
const pausedSteps = ({ tasks }: StateSnapshot): Step[] =>
  tasks.filter(({ interrupts, result }) => interrupts.length > 0 && !result);

export const isPaused = (state: StateSnapshot): boolean => pausedSteps(state).length > 0;

/** The server runs a run again after a crash. It has taken in its input by then. */
export const isRetry = ({ config }: Run, state: StateSnapshot): boolean =>
  Object(state.metadata).run_id === config.configurable?.run_id;

/** Whether the step's request could have been seen by the time that this run was created. */
async function wasAskedBefore(
  { graph, config }: Run,
  state: StateSnapshot,
  step: Step,
): Promise<boolean> {
  const { run_id: id, thread_id } = config.configurable ?? {};
  if (!isUuid(id) || uuidVersion(id) !== 7) return true;
  const createdAtMs = Number.parseInt(id.replace("-", "").slice(0, 12), 16);
  // A foreground subagent moves on in checkpoints of its own, while the thread's stands still.
  const configurable = { thread_id, checkpoint_ns: `${step.name}:${step.id}` };
  const nested =
    typeof graph.checkpointer === "object"
      ? await graph.checkpointer.get({ configurable })
      : undefined;
  return !(Date.parse(nested?.ts ?? state.createdAt ?? "") > createdAtMs);
}

const isKeyedByRequest = (resume: unknown): boolean => {
  const keys = Object.keys(Object(resume));
  return keys.length > 0 && keys.every((key) => /^[\da-f]{32}$/.test(key));
};

/**
 * The run's input, with each answer tied to the request that it was written for: a second click on
 * Approve must not approve the next thing. With none left it is `null`, which keeps a pending request.
 */
export async function guardAnswer(run: Run): Promise<unknown> {
  const { input, config } = run;
  if (!isCommand(input) || input.resume === undefined) return input;
  const state = await run.state();
  if (isRetry(run, state)) return null;
  const steps = pausedSteps(state);
  if (steps.length === 0) return refuseLateAnswer(run, state);

  // LangGraph keeps an answer that names no request, and hands it to a foreground subagent again.
  const given = isKeyedByRequest(input.resume)
    ? Object(input.resume)
    : { [String(steps[0]?.interrupts[0]?.id)]: input.resume };
  const resume: Record<string, unknown> = {};
  for (const step of steps) {
    if (!(await wasAskedBefore(run, state, step))) continue;
    for (const { id = "", value } of step.interrupts) {
      if (id in given && !faultOfDecisions(value, given[id])) resume[id] = given[id];
    }
  }
  for (const answer of Object.values(resume)) {
    runEvents.emit("answer", {
      origin: originOf(config),
      threadId: config.configurable?.thread_id,
      answer,
    });
  }
  return Object.keys(resume).length > 0
    ? new Command({ resume, update: input.update, goto: input.goto })
    : null;
}

/** Nothing was asked: the work has ended, and an answer must not set it going again. */
async function refuseLateAnswer({ graph }: Run, state: StateSnapshot): Promise<null> {
  const failure = state.tasks.find(({ error }) => error)?.error;
  // Clearing the step would erase the cause, which nobody may have read yet.
  if (failure) throw new Error(causeOf(failure));
  if (state.next.length > 0) await graph.updateState(state.config, null, END);
  return null;
}
