/** Reads a task's answer, and its progress, from its messages. */
import { AIMessage, type ContentBlock } from "@langchain/core/messages";
import { z } from "zod";
import { causeOf, oneLine } from "../text.ts";
import type { Message } from "./replies.ts";

const MEDIA_TYPES = new Set(["image", "audio", "video", "file"]);
const CUT_OFF_REASONS = /^(length|max_tokens|max_output_tokens|content_filter|refusal|safety)$/i;

const isFromModel = ({ type, role }: Message): boolean => type === "ai" || role === "assistant";

const toAiMessage = ({ content, response_metadata }: Message): AIMessage =>
  new AIMessage({ content, response_metadata: response_metadata ?? {} });

/** Why the model stopped before it was done, under whichever name its provider uses. */
export function cutOffReason(metadata: Record<string, unknown>): string | undefined {
  const { finish_reason, finishReason, stop_reason, stopReason, incomplete_details } = metadata;
  return [finish_reason, finishReason, stop_reason, stopReason, Object(incomplete_details).reason]
    .map(String)
    .find((reason) => CUT_OFF_REASONS.test(reason));
}

export interface Answer {
  text: string;
  media: ContentBlock[];
}

/** What the model said last: the result after a success, the partial work after anything else. */
export function lastWords(messages: Message[]): Answer {
  for (const message of messages.toReversed().filter(isFromModel)) {
    const { text, contentBlocks } = toAiMessage(message);
    const media = contentBlocks.filter(({ type }) => MEDIA_TYPES.has(type));
    if (text.trim() || media.length > 0) return { text, media };
  }
  return { text: "", media: [] };
}

/** Why these messages of a finished run are no success, if they are none. */
export function faultOfAnswer(messages: Message[], schema?: z.ZodType): string | undefined {
  const last = messages.at(-1);
  if (!last || !isFromModel(last) || last.tool_calls?.length) return "It ended without an answer.";
  const reason = cutOffReason(last.response_metadata ?? {});
  if (reason) return `The model's answer was cut off (${reason}).`;
  const { text, media } = lastWords([last]);
  if (!text && media.length === 0) return "The model's answer was empty.";
  if (!schema) return undefined;
  try {
    const { error } = schema.safeParse(JSON.parse(text.replace(/^\s*```(json)?|```\s*$/g, "")));
    return error && `The answer does not fit the result schema: ${causeOf(z.prettifyError(error))}`;
  } catch {
    return "The answer is not JSON, which this subagent's result schema requires.";
  }
}

export const describeCall = (name: string, args: unknown): string => {
  const subject = Object.values(Object(args)).find((value) => typeof value === "string");
  return oneLine(causeOf(`${name} ${subject ?? ""}`), 120);
};

/** The progress of a subagent that does not report its own. */
export function progressOf(messages: Message[]): { tokens: number; action?: string } {
  const call = messages.flatMap((message) => message.tool_calls ?? []).at(-1);
  return {
    tokens: messages.reduce((sum, message) => sum + (message.usage_metadata?.total_tokens ?? 0), 0),
    action: call && describeCall(call.name, call.args),
  };
}
