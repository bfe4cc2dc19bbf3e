import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { InteropZodObject } from "@langchain/core/utils/types";
import {
  type BackendFactory,
  CompositeBackend,
  type CreateDeepAgentParams,
  createDeepAgent,
  createPatchToolCallsMiddleware,
  GENERAL_PURPOSE_SUBAGENT,
  resolveBackend,
  StateBackend,
  type SubAgent,
} from "deepagents";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { deliverablesBackend } from "../deliverables.ts";
import type { Graph } from "./around-run.ts";
import { KeepFinishReason, recover } from "./recover.ts";

/** `createDeepAgent`'s parameters. The model is an instance, as a name would force OpenAI's Responses API. */
export interface AgentParams
  extends Omit<
    CreateDeepAgentParams,
    "model" | "subagents" | "middleware" | "tools" | "contextSchema"
  > {
  contextSchema?: InteropZodObject;
  model: BaseChatModel;
  tools?: SubAgent["tools"];
  middleware?: readonly AgentMiddleware[];
  subagents?: SubAgent[];
}

/** A middleware replaces the stock one of its name. Each hook left out saves a step and a checkpoint. */
const REPLACEMENTS: AgentMiddleware[] = [
  createMiddleware({ name: "parentNotifierMiddleware" }),
  { ...createPatchToolCallsMiddleware(), beforeAgent: undefined },
];

/** The agent's own files, with the conversation's deliverables under /tasks/. */
export function withDeliverables(
  backend: AgentParams["backend"] = new StateBackend(),
): BackendFactory {
  const routes = { "/tasks/": deliverablesBackend() };
  return async (runtime) => new CompositeBackend(await resolveBackend(backend, runtime), routes);
}

/** The deep agent under the supervisor and every subagent. `shared` also runs in its foreground subagents. */
export function createAgent(params: AgentParams, shared: AgentMiddleware[] = []): Graph {
  const { tools, middleware = [], subagents = [], skills } = params;
  const generalPurpose = subagents.some(({ name }) => name === GENERAL_PURPOSE_SUBAGENT.name)
    ? []
    : [
        {
          ...GENERAL_PURPOSE_SUBAGENT,
          description: "Any short job, with your tools.",
          tools,
          skills,
        },
      ];
  const foreground: SubAgent[] = [...generalPurpose, ...subagents];
  // The first is outermost. A caller's middleware sees a tool's error before it becomes a message.
  return createDeepAgent({
    ...params,
    // deepagents awaits a factory, though its type here says otherwise.
    backend: withDeliverables(params.backend) as AgentParams["backend"],
    middleware: [...REPLACEMENTS, ...shared, ...recover, ...middleware],
    subagents: foreground.map((spec) => ({
      ...spec,
      middleware: [...shared, ...recover, ...(spec.middleware ?? [])],
    })),
  }).graph.withConfig({ callbacks: [new KeepFinishReason()] });
}
