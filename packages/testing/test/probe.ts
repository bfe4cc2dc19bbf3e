import { once } from "node:events";
import { getContextVariable } from "@langchain/core/context";
import { Annotation, StateGraph } from "@langchain/langgraph";

const copy = crypto.randomUUID();
const fields = { hang: Annotation, url: Annotation, copy: Annotation, inProcess: Annotation };

/** Reports what a graph can see of its server. */
export const graph = new StateGraph(Annotation.Root(fields))
  .addNode("probe", async ({ hang }, { signal }) => {
    if (hang) await once(signal, "abort");
    const inProcess = await globalThis[Symbol.for("langgraph_api:fetch")]("/ok").catch(String);
    return { copy, inProcess, url: getContextVariable("langgraph_api:url") };
  })
  .addEdge("__start__", "probe")
  .compile();
