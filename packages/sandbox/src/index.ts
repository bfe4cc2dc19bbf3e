export { hostedMachine } from "./hosted-machine.ts";
export { localMachine } from "./local/local-machine.ts";
export { unconfined } from "./local/unconfined.ts";
export type { Machine, RunResult, TaskRef } from "./machine.ts";
export { type ApplyPlan, applyPatch, checkPatch, PatchRefused } from "./project/apply-patch.ts";
export { MAX_OUTPUT_BYTES } from "./run-process.ts";
export { countFiles, type Note, type Workspace } from "./workspace.ts";
export { createWorkspaces, type Workspaces } from "./workspaces.ts";
