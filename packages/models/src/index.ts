import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { ChatOpenAI } from "@langchain/openai";
import { env } from "./env.ts";

/** The chat model for a role: `<ROLE>_MODEL` if set, else `DEEPAGENTS_MODEL`. */
export async function loadModel(role: string): Promise<BaseChatModel> {
  const settings: Record<string, string | undefined> = env;
  const spec = settings[`${role.toUpperCase()}_MODEL`] ?? env.DEEPAGENTS_MODEL;
  return new ChatOpenAI({ model: spec.replace(/^openai:/, ""), maxRetries: 0 });
}
