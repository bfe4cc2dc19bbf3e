/** Stands in for the Platform's server in a built image: it is told what to load only by the image's ENV. */
import { StartServerSchema, startServer } from "@langchain/langgraph-api/server";

const { LANGSERVE_GRAPHS, LANGGRAPH_AUTH, LANGGRAPH_HTTP, PORT } = process.env;
await startServer(
  StartServerSchema.parse({
    graphs: JSON.parse(LANGSERVE_GRAPHS),
    auth: JSON.parse(LANGGRAPH_AUTH),
    http: JSON.parse(LANGGRAPH_HTTP),
    host: "127.0.0.1",
    port: Number(PORT),
    nWorkers: 10,
    cwd: process.cwd(),
  }),
);
process.send("ready");
