import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { ChatOpenAI } from "@langchain/openai";
import { modelFor } from "./choose-model.ts";

export { demoMode } from "./choose-model.ts";

/** The chat model for a role: `<ROLE>_MODEL` if set, else `DEEPAGENTS_MODEL`. */
export async function loadModel(role: string): Promise<BaseChatModel> {
  return new ChatOpenAI({ model: modelFor(role).replace(/^openai:/, ""), maxRetries: 0 });
}
