import { END, isCommand, type StateSnapshot } from "@langchain/langgraph";
import { validate as isUuid, version as uuidVersion } from "uuid";
import { originOf } from "../caller.ts";
import { runEvents } from "../run-events.ts";
import type { Run } from "./around-run.ts";

export const isPaused = (state: StateSnapshot): boolean =>
  state.tasks.some(({ interrupts }) => interrupts.length > 0);

/** The server runs a run again after a crash. It has taken in its input by then. */
export const isRetry = ({ config }: Run, state: StateSnapshot): boolean =>
  Object(state.metadata).run_id === config.configurable?.run_id;

function createdAtMs({ config }: Run): number {
  const id = config.configurable?.run_id;
  if (!isUuid(id) || uuidVersion(id) !== 7) return Infinity;
  return Number.parseInt(id.replace("-", "").slice(0, 12), 16);
}

/**
 * The run's input, or `null` for an answer that does not meet the request it was written for. That keeps
 * a pending request and its id: a second click on Approve must not approve the next thing.
 */
export async function guardAnswer(run: Run): Promise<unknown> {
  const { input, config } = run;
  if (!isCommand(input) || input.resume === undefined) return input;
  const state = await run.state();
  if (isRetry(run, state)) return null;
  if (!isPaused(state)) {
    // Nothing was asked: the work was stopped or has failed, and a late answer does not set it going.
    if (state.next.length > 0) await run.graph.updateState(state.config, null, END);
    return null;
  }
  if (Date.parse(state.createdAt ?? "") > createdAtMs(run)) return null;
  const threadId = config.configurable?.thread_id;
  runEvents.emit("answer", { origin: originOf(config), threadId, answer: input.resume });
  return input;
}
