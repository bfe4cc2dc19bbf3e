import { expect, it } from "vitest";
import { EXAMPLE_PROMPTS } from "./examples.ts";
import { readIntents } from "./read-intents.ts";

it.each([
  [EXAMPLE_PROMPTS[0], "start researcher, start coder"],
  [EXAMPLE_PROMPTS[1], "start researcher"],
  [EXAMPLE_PROMPTS[2], "start coder"],
  [EXAMPLE_PROMPTS[3], "chat"],
  ["Hi! Could you please look into timeouts and budgets?", "start researcher"],
  [
    "the build is red, there's a bug somewhere. Then summarize the docs",
    "start coder, start researcher",
  ],
  ["Research how to cancel a task", "start researcher"],
  ["How does the sandbox work?", "start researcher"],
  ["Find and fix the bug", "start coder"],
  ["Ask the fact-checker to go over my notes", "start fact-checker"],
  ["How’s it going?", "status"],
  ["is the coder done yet", "status"],
  ["any updates?", "status"],
  ["Actually, focus on choosing a model instead.", "steer"],
  ["Tell the coder to keep the tests as they are", "steer coder"],
  ["STOP THE RESEARCH", "cancel researcher"],
  ["tell the coder to stop", "cancel coder"],
  ["Cancel the coder and research limits", "cancel coder, start researcher"],
  ["never mind", "cancel"],
  ["yes, go ahead", "approve"],
  ["Thanks!", "thanks"],
  ["hello", "chat"],
  ["Write me a poem", "chat"],
  ["你好", "chat"],
  ["", "chat"],
])("reads %j as %s", (message, expected) => {
  const read = readIntents(message).map(({ kind, agent }) => [kind, agent].join(" ").trim());
  expect(read.join(", ")).toBe(expected);
});

it("gives each subagent its own part of the message, whole", () => {
  const intents = readIntents("Please research timeouts and budgets, and fix the failing test.");
  expect(intents.map(({ text }) => text)).toEqual([
    "research timeouts and budgets",
    "fix the failing test.",
  ]);
});
