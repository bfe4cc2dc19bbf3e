import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { refuse } from "@sidework/settings";
import type { ModelChoice } from "./choose-model.ts";
import { env } from "./env.ts";

const baseURL = env.OPENAI_BASE_URL;

/** The host of OPENAI_BASE_URL, unless it is OpenAI's own. */
export const compatibleHost: string | undefined =
  baseURL && !new URL(baseURL).hostname.endsWith(".openai.com") ? new URL(baseURL).host : undefined;

export function requireOpenAiKey({ variable }: ModelChoice): string {
  // Local servers take any key, but the client refuses to send none.
  const key = env.OPENAI_API_KEY ?? (compatibleHost && "none");
  if (key) return key;
  refuse(
    `${variable} names an openai model: set OPENAI_API_KEY, or OPENAI_BASE_URL for a server that needs no key`,
  );
}

export async function loadOpenAi(choice: ModelChoice): Promise<BaseChatModel> {
  const apiKey = requireOpenAiKey(choice);
  const { ChatOpenAI, ChatOpenAICompletions } = await import("@langchain/openai");
  // Not `streaming: true`, which downloads a tokenizer. Tokens stream whenever a client listens.
  const fields = { model: choice.name, apiKey, configuration: { baseURL }, maxRetries: 0 };
  // ChatOpenAI picks the Responses API for some names, and most compatible servers lack it.
  return compatibleHost ? new ChatOpenAICompletions(fields) : new ChatOpenAI(fields);
}
