/** Limits that one conversation's messages decide. Parallel calls count in the order the model gave. */

import { AIMessage, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import { env } from "../env.ts";
import { Refusal } from "../errors.ts";
import { isUnfinished } from "../protocol.ts";
import { checkRoom } from "../task/limits.ts";
import type { Turn } from "./task-tool.ts";

/** Marks, in `additional_kwargs`, the notifications that a wake-up began with. */
export const WOKE_KEY = "woke_supervisor";

/** How many calls of these tools come before the turn's own. */
function callsBefore(turn: Turn, messages: BaseMessage[], ...names: string[]): number {
  const calls = messages
    .filter(AIMessage.isInstance)
    .flatMap((message) => message.tool_calls ?? []);
  const own = calls.findLastIndex(({ id }) => id === turn.toolCallId);
  return calls.slice(0, Math.max(own, 0)).filter(({ name }) => names.includes(name)).length;
}

export function checkRoomForTask(turn: Turn): void {
  const { messages, asyncTasks = {} } = turn.state;
  const unfinished = Object.values(asyncTasks).filter(({ status }) => isUnfinished(status)).length;
  const step = messages.slice(messages.findLastIndex(AIMessage.isInstance));
  checkRoom(unfinished + callsBefore(turn, step, "start_async_task"));
}

/** Keeps results and new tasks from feeding each other for ever while the user is away. */
export function checkUserIsAround(turn: Turn): void {
  const { messages } = turn.state;
  const isFromUser = (message: BaseMessage): boolean =>
    HumanMessage.isInstance(message) && !message.additional_kwargs.lc_source;
  const sinceUser = messages.slice(messages.findLastIndex(isFromUser) + 1);
  const wokeAt = sinceUser.findIndex((message) => message.additional_kwargs[WOKE_KEY]);
  if (wokeAt < 0) return;
  const sends = callsBefore(turn, sinceUser.slice(wokeAt), "start_async_task", "update_async_task");
  if (sends < env.UNATTENDED_SENDS) return;
  throw new Refusal(
    `Not done: the limit is ${env.UNATTENDED_SENDS} starts and follow-ups with no message from the user in between. Tell the user where things stand, and wait for them.`,
  );
}
