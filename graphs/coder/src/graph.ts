import type { Workspaces } from "@sidework/sandbox";
import { WorkspaceBackend } from "@sidework/sandbox/backend";
import { currentTask, defineSubagent, type Graph, type SubagentParams } from "@sidework/tasks";
import { briefing } from "./briefing.ts";
import { handOver, saveChanges } from "./hand-over.ts";
import { coderPrompt } from "./prompt.ts";
import { applyChanges } from "./tools/apply-changes.ts";
import { execute } from "./tools/execute.ts";
import { useWorkspace } from "./use-workspace.ts";

export interface CoderDeps extends Pick<SubagentParams, "model" | "store" | "checkpointer"> {
  workspaces: Workspaces;
  projectDir?: string;
  /** Whether `apply_changes` may ask to change `projectDir`. */
  mayApply: boolean;
  commandTimeoutMs: number;
}

export function createCoder(deps: CoderDeps): Graph {
  const { workspaces, projectDir, mayApply, commandTimeoutMs, ...params } = deps;
  const use = useWorkspace(workspaces);
  return defineSubagent({
    ...params,
    systemPrompt: coderPrompt({ hasProject: Boolean(projectDir), mayApply, commandTimeoutMs }),
    backend: new WorkspaceBackend({ use, execute: execute(use, commandTimeoutMs) }),
    tools: [applyChanges(use, { projectDir, mayApply })],
    middleware: [briefing(use, projectDir), handOver(workspaces)],
    async afterRun() {
      await workspaces.useIfPresent(currentTask(), saveChanges);
    },
  });
}
