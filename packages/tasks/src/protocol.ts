/** What clients read and send. The console imports this file, so it stays free of Node and small. */
import * as z from "zod/mini";

export const STATUSES = [
  "pending",
  "running",
  "waiting",
  "success",
  "error",
  "timeout",
  "cancelled",
] as const;
export type TaskStatus = (typeof STATUSES)[number];

export const isWorking = (status: string): boolean => status === "pending" || status === "running";
export const isUnfinished = (status: string): boolean => isWorking(status) || status === "waiting";

const stateSchema = z.object({
  status: z.enum(STATUSES),
  runId: z.string(),
  /** Names the outcome that was last put in the conversation's inbox. */
  outcomeId: z.optional(z.string()),
  /** Why the task failed or was stopped. */
  cause: z.optional(z.string()),
  /** When `status` began, in epoch milliseconds. */
  since: z.number(),
  /** Time spent pending or running before `since`. */
  workedMs: z.number(),
  /** How many follow-ups wait to be sent. */
  held: z.number(),
  /** The names of the task's deliverables. */
  files: z.array(z.string()),
  /** The task's server did not answer the last look, so `status` may be old. */
  unreachable: z.optional(z.boolean()),
});
export type TaskState = z.infer<typeof stateSchema>;

const progressSchema = z.object({
  action: z.string(),
  tokens: z.number(),
  /** When the task last did something, in epoch milliseconds. */
  at: z.number(),
});
export type TaskProgress = z.infer<typeof progressSchema>;

/**
 * A task's record: the metadata of the thread whose id is the task's. A remote task has such a thread
 * here too, with no runs. Search threads by `{ task_record: 1, parent_thread_id }` to list tasks.
 */
export const taskRecordSchema = z.object({
  task_record: z.literal(1),
  parent_thread_id: z.string(),
  subagent_name: z.string(),
  task_title: z.string(),
  task_remote: z.boolean(),
  /** True until the task has ended and its outcome is in the inbox. */
  task_open: z.boolean(),
  task_state: stateSchema,
  task_progress: progressSchema,
  /** The totals at which the task is stopped. */
  task_limits: z.object({ workMs: z.number(), tokens: z.number() }),
});
export type TaskRecord = z.infer<typeof taskRecordSchema>;

/** How long a task has worked, without the time it waited for the user. */
export const elapsedMs = (state: TaskState, now: number): number =>
  state.workedMs + (isWorking(state.status) ? Math.max(0, now - state.since) : 0);

/** `additional_kwargs.lc_source` of a notification: a human-role message that no user wrote. */
export const NOTIFICATION_SOURCE = "async_subagent";

/** `additional_kwargs.lc_data` of a notification. */
export const notificationSchema = z.object({
  task_id: z.string(),
  agent_name: z.string(),
  status: z.enum(STATUSES),
  run_id: z.string(),
  title: z.string(),
  /** An outcome of the task, or word of something that the user did to it. */
  kind: z.enum(["outcome", "user_action"]),
  /** The start of the result, the cause, the question or the user's follow-up, as plain text. */
  summary: z.string(),
  files: z.array(z.string()),
});
export type Notification = z.infer<typeof notificationSchema>;

/** The interrupt that `ask_user` raises. Resume it with a string. */
export const questionSchema = z.object({ question: z.string() });

/**
 * Where a client finds a task's files in the store. An item's key is `/<taskId>/<name>`, and its
 * value has the text in `content`.
 */
export const filesNamespace = (conversationId: string, taskId: string): string[] => [
  "sidework",
  "files",
  conversationId,
  taskId,
];

export const STRATEGIES = ["interrupt", "enqueue"] as const;
export type Strategy = (typeof STRATEGIES)[number];

const taskId = z.guid();

/** Send one with `runs.wait(null, "control", { input: { request } })` and read `reply`. */
export const controlRequestSchema = z.discriminatedUnion("action", [
  z.object({
    action: z.literal("update"),
    taskId,
    message: z.string(),
    strategy: z.optional(z.enum(STRATEGIES)),
  }),
  z.object({ action: z.literal("cancel"), taskId }),
  z.object({ action: z.literal("retry"), taskId }),
  /** Resumes one interrupt, if it is still pending, with a string or `{ decisions }`. */
  z.object({ action: z.literal("answer"), taskId, interruptId: z.string(), answer: z.unknown() }),
  /** Reads a task's messages and interrupts, which a client cannot do itself for a remote task. */
  z.object({ action: z.literal("inspect"), taskId }),
  /** Stops and deletes the tasks of a conversation that was deleted. */
  z.object({ action: z.literal("forget"), conversationId: z.guid() }),
]);
export type ControlRequest = z.infer<typeof controlRequestSchema>;

export interface ControlReply {
  ok: boolean;
  /** What happened, or why not, in words for the user. */
  text: string;
  messages?: unknown[];
  interrupts?: { id?: string; value?: unknown }[];
}

/** Create runs with these options, or the console cannot stream their tokens. */
export const STREAMABLE = {
  streamMode: ["messages-tuple" as const, "updates" as const],
  streamResumable: true,
};
