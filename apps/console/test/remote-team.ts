/** A deployment whose one subagent is remote: this same server's researcher, reached by its address. */
import { access } from "@sidework/auth";
import { loadModel } from "@sidework/models";
import { defineControl, defineCourier, defineSupervisor, defineTeam } from "@sidework/tasks";

const url = process.env.LANGGRAPH_API_URL;
const abroad = { name: "abroad", description: "Works elsewhere.", graphId: "researcher", url };
const deployment = { team: defineTeam([abroad], ["worker"]), access };

export const supervisor = defineSupervisor(deployment, { model: await loadModel("supervisor") });
export const courier = defineCourier(deployment);
export const control = defineControl(deployment);
