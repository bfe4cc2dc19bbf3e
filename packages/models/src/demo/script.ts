import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";

export interface Call {
  name: string;
  args: Record<string, unknown>;
}

/** What the model does next: it calls tools, or it answers. */
export type Move = Call[] | string;

/** One call to the model, as a script sees it. */
export interface Turn {
  system: string;
  messages: BaseMessage[];
}

/** A subagent's work: it yields a call, gets the tool's result back, and returns its answer. */
export type Steps = Generator<Call, string, string>;

export const call = (name: string, args: Call["args"] = {}): Call => ({ name, args });

/** Notifications and other notes from code have the human role too, and name their source. */
export const isFromUser = (message: BaseMessage): boolean =>
  HumanMessage.isInstance(message) && !message.additional_kwargs.lc_source;

export const isAnswer = (message: BaseMessage): boolean =>
  AIMessage.isInstance(message) && !message.tool_calls?.length;

export const quote = (text: string): string => text.trim().replace(/^/gm, "> ");

/** Takes `steps` through the tool results since the last request, so that a script keeps no state. */
export function replay(steps: Steps, messages: BaseMessage[]): Move {
  const results = messages.slice(messages.findLastIndex(isFromUser)).filter(ToolMessage.isInstance);
  let step = steps.next();
  for (const result of results) if (!step.done) step = steps.next(result.text);
  return step.done ? step.value : [step.value];
}
