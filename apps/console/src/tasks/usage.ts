import type { Message } from "../api/messages.ts";
import type { Task } from "../api/records.ts";

export const tokensOfTasks = (tasks: Task[]): number =>
  tasks.reduce((sum, task) => sum + task.task_progress.tokens, 0);

/** Undefined until a model has reported its usage, which some never do. */
export const tokensOfMessages = (messages: Message[]): number | undefined =>
  messages.reduce((sum, message) => sum + (message.usage_metadata?.total_tokens ?? 0), 0) ||
  undefined;
