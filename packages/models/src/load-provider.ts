import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { refuse } from "@sidework/settings";
import type { ModelChoice } from "./choose-model.ts";
import { env } from "./env.ts";

/**
 * Builds a model of any provider that LangChain lists. Its own `initChatModel` would look for the
 * provider's package beside `langchain`, where pnpm does not put it, and returns a wrapper.
 */
export async function loadProvider(choice: ModelChoice): Promise<BaseChatModel> {
  const { variable, provider, name } = choice;
  const { MODEL_PROVIDER_CONFIG } = await import("langchain/chat_models/universal");
  // The gateway's entry is ChatOpenAI with settings that only `initChatModel` knows.
  const { langsmith: _gateway, ...providers } = MODEL_PROVIDER_CONFIG;
  const found = Object.entries(providers).find(([known]) => known === provider)?.[1];
  if (!found) {
    refuse(
      `${variable} must start with a provider and a colon, such as openai: (for any compatible server too), anthropic: or ollama:`,
    );
  }
  if (provider === "anthropic" && !env.ANTHROPIC_API_KEY) {
    refuse(`${variable} names an anthropic model: set ANTHROPIC_API_KEY`);
  }

  const library = await import(found.package).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
    refuse(
      `${variable} needs the package for ${provider}: run "pnpm --filter @sidework/models add ${found.package}"`,
    );
  });
  try {
    return new library[found.className]({ model: name, maxRetries: 0 });
  } catch (error) {
    // Providers check their own keys here, and name the variable that is missing.
    const cause = (error as Error).message.replace(/[.\s]+$/, "");
    refuse(`${variable} names a model that ${provider} cannot set up: ${cause}`);
  }
}
