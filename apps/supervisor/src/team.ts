import type { Subagent } from "@sidework/tasks";

/** Who works for the supervisor. docs/subagents.md shows the three kinds of entry. */
export const subagents: Subagent[] = [
  {
    name: "researcher",
    description:
      "Researches the web and the user's documents, and writes report.md with checked citations.",
    graphId: "researcher",
    updateStrategy: "interrupt",
  },
];
