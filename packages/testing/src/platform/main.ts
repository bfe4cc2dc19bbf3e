/**
 * `pnpm start`, changed to differ from the dev server as LangGraph Platform is documented to.
 * It is an imitation for tests, and no proof that anything runs on the Platform.
 */
import { parseArgs } from "node:util";
import { setContextVariable } from "@langchain/core/context";
import { imitateStore } from "./store.ts";

// Graphs get their server's address from a context variable, and reach it over HTTP.
const { values } = parseArgs({ options: { port: { type: "string" } }, strict: false });
setContextVariable("langgraph_api:url", `http://127.0.0.1:${values.port}`);
Object.defineProperty(globalThis, Symbol.for("langgraph_api:fetch"), {
  get: () => () => Promise.reject(new Error("The Platform has no in-process fetch.")),
  set: () => {},
});

await imitateStore();
await import(new URL("../../../../apps/server/src/main.ts", import.meta.url).href);
