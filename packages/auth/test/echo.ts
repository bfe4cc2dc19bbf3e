import { MessagesAnnotation, StateGraph } from "@langchain/langgraph";

/** A graph that needs no model. */
export const graph = new StateGraph(MessagesAnnotation)
  .addNode("echo", ({ messages }) => ({
    messages: [{ role: "ai", content: `Echo: ${messages.at(-1)?.text}` }],
  }))
  .addEdge("__start__", "echo")
  .compile();
