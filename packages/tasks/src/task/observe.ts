import { isWorking, type TaskStatus } from "../protocol.ts";
import {
  type Interrupt,
  type Message,
  type Run,
  runSchema,
  stateSchema,
  threadSchema,
} from "./replies.ts";
import type { Site } from "./site.ts";

/** What a task's server says of it. */
export interface Sight {
  status: TaskStatus;
  cause?: string;
  runId: string;
  /**
   * The id of the run that brought the latest instructions. With the runs that resume it, it makes a
   * leg, and a leg ends once: an answer that comes late or twice is a new run, but no new outcome.
   */
  leg: string;
  runs: Run[];
  /** The ids of the leg's runs. */
  legRunIds: string[];
  /** Filled only after a run that succeeded. */
  messages: Message[];
  interrupts: Interrupt[];
}

export const sightOf = (status: TaskStatus, runId: string, cause?: string): Sight => ({
  status,
  cause,
  runId,
  leg: runId,
  runs: [],
  legRunIds: [runId],
  messages: [],
  interrupts: [],
});

/** Oldest first: the dev server and the Platform list them in opposite orders. */
export async function listRuns({ client, threadId }: Site): Promise<Run[]> {
  const runs = runSchema.array().parse(await client.runs.list(threadId, { limit: 1000 }));
  // Some servers answer with the runs of all their threads.
  return runs
    .filter(({ thread_id = threadId }) => thread_id === threadId)
    .sort((a, b) => +a.created_at - +b.created_at || a.run_id.localeCompare(b.run_id));
}

/** `lastRunId` is the run that was seen last, or "" if there has been none. */
export async function observe(site: Site, lastRunId: string): Promise<Sight> {
  const runs = await listRuns(site);
  const run =
    runs.find(({ status }) => status === "running") ??
    runs.find(({ status }) => status === "pending") ??
    runs.toSorted((a, b) => +a.updated_at - +b.updated_at).at(-1);

  const wasRolledBack = lastRunId && !runs.some(({ run_id }) => run_id === lastRunId);
  if (wasRolledBack && !(run && isWorking(run.status))) return sightOf("cancelled", lastRunId);
  if (!run) return sightOf("pending", "");

  const start = runs.findLastIndex(
    ({ kwargs }, index) => index <= runs.indexOf(run) && !kwargs?.command,
  );
  const legRuns = runs.slice(Math.max(start, 0), runs.indexOf(run) + 1);
  // An answer that comes after a failure or a cancel does not change how the leg ended.
  const failed = isWorking(run.status)
    ? undefined
    : legRuns.find((one) => one.status !== "success");
  const { status: ending } = failed ?? run;
  const status = ending === "interrupted" ? "cancelled" : ending;
  const legRunIds = legRuns.map(({ run_id }) => run_id);
  const sight = {
    ...sightOf(status, run.run_id),
    leg: legRunIds[0] ?? run.run_id,
    legRunIds,
    runs,
  };
  if (status !== "success") return sight;

  // A run that pauses for the user also ends as a success. Only its thread tells them apart.
  const thread = threadSchema.parse(await site.client.threads.get(site.threadId));
  if (thread.status === "busy") return { ...sight, status: "running" };
  if (thread.status === "error") return { ...sight, status: "error" };
  return {
    ...sight,
    status: thread.status === "interrupted" ? "waiting" : "success",
    messages: thread.values?.messages ?? [],
    interrupts: Object.values(thread.interrupts ?? {}).flat(),
  };
}

export interface Checkpoint {
  messages: Message[];
  interrupts: Interrupt[];
  error: unknown;
}

/** The latest checkpoint. Unlike the thread, it is current during a run and whole after a cancel. */
export async function readCheckpoint({ client, threadId }: Site): Promise<Checkpoint> {
  // Without a signal, the SDK would join an earlier request that is still under way.
  const { signal } = new AbortController();
  const state = await client.threads.getState(threadId, undefined, { signal });
  const { values, tasks } = stateSchema.parse(state);
  return {
    messages: values?.messages ?? [],
    interrupts: tasks.flatMap((task) => (task.result ? [] : (task.interrupts ?? []))),
    error: tasks.find((task) => task.error)?.error,
  };
}
