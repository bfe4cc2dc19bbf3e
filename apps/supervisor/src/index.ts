import { access } from "@sidework/auth";
import { loadModel } from "@sidework/models";
import {
  defineControl,
  defineCourier,
  defineSupervisor,
  defineTeam,
  defineWorker,
} from "@sidework/tasks";
import config from "../../../langgraph.json" with { type: "json" };
import { env } from "./env.ts";
import { SUPERVISOR_PROMPT } from "./prompt.ts";
import { subagents } from "./team.ts";

const team = defineTeam(subagents, Object.keys(config.graphs));
const deployment = { team, access };

/** The supervisor's parts. Subagents with `async: true` get them too, unless they name their own. */
const parts = {
  model: await loadModel("supervisor"),
  tools: [],
  interruptOn: env.SUPERVISOR_APPROVALS,
};

export const supervisor = defineSupervisor(deployment, {
  ...parts,
  systemPrompt: SUPERVISOR_PROMPT,
});
export const worker = defineWorker(team, parts);
export const courier = defineCourier(deployment);
export const control = defineControl(deployment);
