import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { InteropZodObject } from "@langchain/core/utils/types";
import {
  type BackendFactory,
  CompositeBackend,
  type CreateDeepAgentParams,
  createDeepAgent,
  GENERAL_PURPOSE_SUBAGENT,
  resolveBackend,
  StateBackend,
  type SubAgent,
} from "deepagents";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { deliverablesBackend } from "../deliverables.ts";
import type { Graph } from "./around-run.ts";
import { files, patchToolCalls, unsupportedContent } from "./lean-middleware.ts";
import { KeepFinishReason, withRecovery } from "./recover.ts";
import { shortenTask } from "./shorten-tools.ts";
import { summarize } from "./summarize.ts";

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

/** The agent's own files, with the conversation's deliverables under /tasks/. */
export function withDeliverables(
  backend: AgentParams["backend"] = new StateBackend(),
): BackendFactory {
  const routes = { "/tasks/": deliverablesBackend() };
  return async (runtime) => new CompositeBackend(await resolveBackend(backend, runtime), routes);
}

/** The deep agent under the supervisor and every subagent. `shared` also runs in its foreground subagents. */
export function createAgent(params: AgentParams, shared: AgentMiddleware[] = []): Graph {
  const { tools, middleware, subagents = [], skills } = params;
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
  const backend = withDeliverables(params.backend);
  // A middleware replaces an earlier or stock one of its name.
  const replacements = [
    createMiddleware({ name: "parentNotifierMiddleware" }),
    files({ backend, permissions: params.permissions }),
    summarize(backend),
    patchToolCalls,
  ];
  // The first is outermost.
  const agent = createDeepAgent({
    ...params,
    // deepagents awaits a factory, though its type here says otherwise.
    backend: backend as AgentParams["backend"],
    middleware: [...replacements, ...shared, ...withRecovery(middleware), unsupportedContent],
    subagents: foreground.map((spec) => ({
      ...spec,
      middleware: [summarize(backend), ...shared, ...withRecovery(spec.middleware)],
    })),
  });
  shortenTask(agent.options.middleware ?? []);
  return agent.graph.withConfig({ callbacks: [new KeepFinishReason()] });
}
