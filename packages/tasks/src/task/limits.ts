import { env } from "../env.ts";
import { Refusal } from "../errors.ts";
import { elapsedMs, isWorking, type TaskRecord } from "../protocol.ts";
import type { Stop, Task } from "./record.ts";

export const MAX_MESSAGE_CHARS = 100_000;

/** A whole deadline and budget, on top of what a task has used. */
export const freshLimits = (usedMs: number, usedTokens: number): TaskRecord["task_limits"] => ({
  workMs: usedMs + env.TASK_TIMEOUT_SECONDS * 1000,
  tokens: usedTokens + env.TASK_TOKEN_BUDGET,
});

export const overBudget = (tokens: number, limit: number): string =>
  `It used ${tokens - limit + env.TASK_TOKEN_BUDGET} tokens, and its token budget is ${env.TASK_TOKEN_BUDGET} (TASK_TOKEN_BUDGET).`;

export function checkRoom(unfinishedTasks: number): void {
  if (unfinishedTasks < env.TASKS_PER_CONVERSATION) return;
  throw new Refusal(
    `Not started: a conversation may have ${env.TASKS_PER_CONVERSATION} unfinished tasks. Wait for one to end, or cancel one.`,
  );
}

export const remainingMs = ({ task_state: state, task_limits: limits }: Task): number =>
  isWorking(state.status) ? limits.workMs - elapsedMs(state, Date.now()) : Infinity;

/** Why a working task has to be stopped, if it has. */
export function limitPassed(task: Task): Omit<Stop, "leg"> | undefined {
  const { task_progress: progress, task_limits: limits } = task;
  if (progress.tokens > limits.tokens) {
    return { status: "error", cause: overBudget(progress.tokens, limits.tokens) };
  }
  if (remainingMs(task) <= 0) {
    return {
      status: "timeout",
      cause: `It passed its deadline of ${env.TASK_TIMEOUT_SECONDS} s (TASK_TIMEOUT_SECONDS).`,
    };
  }
}

export function checkMessage(name: string, text: string): void {
  if (!text.trim()) throw new Refusal(`The ${name} is empty. Say what the subagent should do.`);
  if (text.length > MAX_MESSAGE_CHARS) {
    throw new Refusal(
      `The ${name} has ${text.length} characters, and the limit is ${MAX_MESSAGE_CHARS}. Shorten it, or point to a file.`,
    );
  }
}
