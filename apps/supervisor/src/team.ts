import type { Subagent } from "@sidework/tasks";

/** Who works for the supervisor. docs/subagents.md shows the three kinds of entry. */
export const subagents: Subagent[] = [];
