import { once } from "node:events";
import { serve } from "@hono/node-server";
import { MessagesAnnotation, StateGraph } from "@langchain/langgraph";
import { registerGraph } from "@langgraph-js/pure-graph";
import { handleRequest } from "@langgraph-js/pure-graph/dist/adapter/fetch/index.js";

/** Serves the graph "worker", which answers with `work(job, signal)`, from a server that is not LangChain's. */
export async function startIndependentServer(work) {
  // It would keep its data in any database that the shell names.
  for (const name of ["DATABASE_URL", "REDIS_URL", "SQLITE_DATABASE_URI"]) delete process.env[name];
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("work", async ({ messages }, { signal }) => ({
      messages: [{ role: "ai", content: await work(messages.at(-1).text, signal) }],
    }))
    .addEdge("__start__", "work")
    .compile();
  await registerGraph("worker", graph);
  const fetch = (request) => handleRequest(request);
  const server = serve({ fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
