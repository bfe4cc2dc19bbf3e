import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { chooseModel } from "./choose-model.ts";
import { loadProvider } from "./load-provider.ts";
import { loadOpenAi } from "./openai.ts";

export { demoMode } from "./choose-model.ts";

/**
 * The chat model for a role: `<ROLE>_MODEL` if set, else `DEEPAGENTS_MODEL`. It does not retry, as
 * @sidework/tasks does. Call it at startup: a bad setting ends the process with one sentence.
 */
export async function loadModel(role: string): Promise<BaseChatModel> {
  const choice = chooseModel(role);
  if (choice.provider === "openai") return loadOpenAi(choice);
  if (choice.provider !== "demo") return loadProvider(choice);
  const { DemoModel } = await import("./demo/demo-model.ts");
  return new DemoModel(role);
}
