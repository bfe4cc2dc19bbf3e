import type { Caller } from "../caller.ts";
import { STREAMABLE } from "../protocol.ts";
import { WORKER_GRAPH } from "../team.ts";
import type { Sight } from "./observe.ts";
import type { Task } from "./record.ts";
import { headersOf } from "./remote-client.ts";
import { runSchema } from "./replies.ts";
import { type Site, specOf } from "./site.ts";

/** Tells the `worker` graph whom to play. The server keeps `x-*` headers in the thread's config. */
export const WORKER_HEADER = "x-sidework-subagent";

export interface Sending {
  messages?: object[];
  /** Marks the run, so that a replay finds it instead of sending again. */
  keys?: string[];
  /** Answers by interrupt id, in place of messages. */
  resume?: Record<string, unknown>;
  traceHeaders?: Record<string, string>;
}

export const userMessage = (id: string, content: string): object => ({ role: "user", content, id });

export const wasSent = (sight: Pick<Sight, "runs">, key: string): boolean =>
  sight.runs.some(({ metadata }) => metadata?.send_keys?.includes(key));

/**
 * The instructions of a leg that did not finish. It may have been stopped before it read them, so they
 * go along with the next ones; their ids keep them from showing twice.
 */
export function unreadMessages({ status, runs, leg }: Sight): object[] {
  if (status === "success") return [];
  const { kwargs } = runs.find(({ run_id }) => run_id === leg) ?? {};
  return kwargs?.input?.messages.filter((message) => message.id) ?? [];
}

/** Starts a run and resolves to its id. A busy thread refuses it. */
export async function send(
  caller: Caller,
  task: Task,
  site: Site,
  sending: Sending,
): Promise<string> {
  const spec = specOf(caller, task);
  const client = task.task_remote
    ? site.client
    : caller.clientWith({
        ...(await headersOf(spec, caller.user)),
        ...sending.traceHeaders,
        ...(spec.graphId === WORKER_GRAPH && { [WORKER_HEADER]: spec.name }),
      });
  const { messages, resume, keys = [] } = sending;
  const run = await client.runs.create(site.threadId, spec.graphId, {
    ...(resume ? { command: { resume } } : { input: { messages } }),
    // The Platform takes one or the other. With no assistant named, stock subagents wake nobody.
    ...(task.task_context && !task.task_remote
      ? { context: task.task_context }
      : { config: { configurable: { deepagents_parent: { thread_id: task.parent_thread_id } } } }),
    ...STREAMABLE,
    metadata: { send_keys: keys },
    multitaskStrategy: "reject",
    webhook: spec.webhook,
  });
  return runSchema.pick({ run_id: true }).parse(run).run_id;
}
