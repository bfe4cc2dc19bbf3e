import { MessagesAnnotation, StateGraph } from "@langchain/langgraph";
import { access } from "../src/index.ts";

/** A graph that needs no model. It leaves an audit record, as the supervisor's tools do. */
export const graph = new StateGraph(MessagesAnnotation)
  .addNode("echo", async ({ messages }, { store, configurable }) => {
    const detail = `Echo: ${messages.at(-1)?.text}`;
    const user = configurable.langgraph_auth_user_id;
    await access.audit(store, user, { action: "start", via: "tool", detail });
    return { messages: [{ role: "ai", content: detail }] };
  })
  .addEdge("__start__", "echo")
  .compile();
