export type { Graph } from "./agent/around-run.ts";
export { defineSubagent, type SubagentParams } from "./agent/define-subagent.ts";
export { defineSupervisor } from "./agent/define-supervisor.ts";
export { defineWorker } from "./agent/define-worker.ts";
export { currentTask, readDeliverable, saveDeliverable, type TaskRef } from "./deliverables.ts";
export { defineControl, defineCourier } from "./service-graphs.ts";
export { defineTeam, type Subagent } from "./team.ts";
