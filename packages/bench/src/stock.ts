/** The baseline: deepagents as it comes, with three plain graphs. */
import { ChatOpenAICompletions } from "@langchain/openai";
import { createDeepAgent } from "deepagents";

// The class and options that Sidework uses for the same endpoint.
const model = (name: string) => new ChatOpenAICompletions({ model: name, maxRetries: 0 });

export const researcher = createDeepAgent({ model: model("researcher") });
export const coder = createDeepAgent({ model: model("coder") });
export const supervisor = createDeepAgent({
  model: model("supervisor"),
  subagents: [
    { name: "researcher", description: "Researches a question.", graphId: "researcher" },
    { name: "coder", description: "Changes code.", graphId: "coder" },
  ],
});
