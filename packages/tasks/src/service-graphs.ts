/** The two one-node graphs behind the tasks. Both are run without a thread. */
import { type LangGraphRunnableConfig, START, StateGraph } from "@langchain/langgraph";
import { z } from "zod";
import { control } from "./actions/control.ts";
import type { Graph } from "./agent/around-run.ts";
import { createCaller, type Deployment, originOf } from "./caller.ts";
import { runCourier } from "./conversation/courier.ts";
import { type ControlReply, controlRequestSchema } from "./protocol.ts";

export const defineCourier = (deployment: Deployment): Graph =>
  new StateGraph(z.object({ conversationId: z.guid() }))
    .addNode("look", async ({ conversationId }, config: LangGraphRunnableConfig) => {
      await runCourier(await createCaller(deployment, originOf(config)), conversationId);
      return {};
    })
    .addEdge(START, "look")
    .compile();

export const defineControl = (deployment: Deployment): Graph =>
  new StateGraph(z.object({ request: z.unknown(), reply: z.custom<ControlReply>().optional() }))
    .addNode("act", async (state, config: LangGraphRunnableConfig) => {
      const { data: request, error } = controlRequestSchema.safeParse(state.request);
      if (error) return { reply: { ok: false, text: `Bad request: ${z.prettifyError(error)}` } };
      const caller = await createCaller(deployment, originOf(config));
      const key = String(config.configurable?.run_id);
      return { reply: await control({ ...caller, via: "user", key }, request) };
    })
    .addEdge(START, "act")
    .compile();
