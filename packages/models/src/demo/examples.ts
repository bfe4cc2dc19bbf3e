/** First messages that work with the demo model and with a real one. The console imports this. */
export const EXAMPLE_PROMPTS = [
  "Research how task results are delivered, and fix the failing test in the project.",
  "Find out what the documents say about choosing a model.",
  "Fix the failing test in the project.",
  "What can you do?",
] as const;
