import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { countFiles, type Workspace, type Workspaces } from "@sidework/sandbox";
import { currentTask, readDeliverable, saveDeliverable } from "@sidework/tasks";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { findTest } from "./find-test.ts";
import { APPLIED, type Changes, LAST_COMMAND, LAST_TEST, SAVED } from "./notes.ts";

export const PATCH_FILE = "changes.patch";

const HEADING = "Recorded by code:";
/** The model sees its earlier answers with the facts under them, and may imitate that. */
const IMITATION = /^\W*Recorded by code\b.*(\n+[ \t]*[-*] .*)*/gim;
/** The supervisor sees only the start of a very long answer. */
const LONG_ANSWER_CHARS = 15_000;

export const inFiles = (count: number): string => (count === 1 ? "1 file" : `${count} files`);

/** Brings changes.patch up to date: everything that the task has changed, applied or not. */
export async function saveChanges(workspace: Workspace, taken?: string): Promise<Changes> {
  const snapshot = taken ?? (await workspace.snapshot());
  const saved = await workspace.recall(SAVED);
  if (saved?.snapshot === snapshot) return saved;

  const patch = await workspace.patch(snapshot);
  if (patch || saved?.files) await saveDeliverable(PATCH_FILE, patch);
  const changes = { snapshot, files: countFiles(patch) };
  await workspace.remember(SAVED, changes);
  return changes;
}

function describeChanges({ snapshot, files }: Changes, applied?: string): string {
  const state = applied === snapshot ? "applied" : "not applied";
  const earlier = applied && applied !== snapshot ? " An earlier version of them was applied." : "";
  const changes =
    files > 0 ? `${inFiles(files)} in ${PATCH_FILE}, ${state} to the project` : "none";
  return `${changes}.${earlier}`;
}

function show(command: string): string {
  const line = command.replace(/\s*\n\s*/g, " ⏎ ");
  return `\`${line.length > 400 ? `${line.slice(0, 150)} … ${line.slice(-250)}` : line}\``;
}

const ending = (exitCode?: number): string =>
  exitCode === undefined ? "did not finish." : `exited with code ${exitCode}.`;

async function describeTest(workspace: Workspace, now?: string): Promise<string | undefined> {
  const test = await workspace.recall(LAST_TEST);
  if (!test) {
    const last = await workspace.recall(LAST_COMMAND);
    return (
      last &&
      `none was recognised. The last command, ${show(last.command)}, ${ending(last.exitCode)}`
    );
  }
  const { command, exitCode, snapshot } = test;
  if (exitCode === undefined) return `${show(command)} ${ending()}`;
  const outcome =
    findTest(command) === "mixed"
      ? "ran, but it hides the tests' own exit code."
      : ending(exitCode);
  const stale = now && snapshot === now ? "" : " Stale: files changed afterwards.";
  return `${show(command)} ${outcome}${stale}`;
}

interface Facts {
  changes: string;
  test?: string;
}

async function gatherFacts(workspace: Workspace): Promise<Facts> {
  let now: string | undefined;
  let changes: string;
  try {
    now = await workspace.snapshot();
    changes = describeChanges(await saveChanges(workspace, now), await workspace.recall(APPLIED));
  } catch (error) {
    changes = `${PATCH_FILE} could not be brought up to date. ${(error as Error).message}`;
  }
  return { changes, test: await describeTest(workspace, now) };
}

/** An answer that needed no tool may come long after the workspace was removed. */
async function factsWithoutWorkspace(): Promise<Facts | undefined> {
  const patch = await readDeliverable(PATCH_FILE);
  if (!patch) return undefined;
  const changes = `${inFiles(countFiles(patch))} in ${PATCH_FILE}, as before.`;
  return { changes, test: "none since the workspace was removed." };
}

/** Adds to the coder's answer what really happened to the patch and the tests. */
export const handOver = (workspaces: Workspaces): AgentMiddleware =>
  createMiddleware({
    name: "handOver",
    async wrapModelCall(request, handler) {
      const reply = await handler(request);
      if (!AIMessage.isInstance(reply) || reply.tool_calls?.length) return reply;
      const answer = reply.text.replace(IMITATION, "").trim();
      // An empty answer has to stay empty, so that it counts as a failure.
      if (!reply.text.trim()) return reply;

      const facts = request.state.messages.some(ToolMessage.isInstance)
        ? ((await workspaces.useIfPresent(currentTask(), gatherFacts)) ??
          (await factsWithoutWorkspace()))
        : undefined;
      const block = `${HEADING}\n- Changes: ${facts?.changes ?? "none."}\n- Last test: ${facts?.test ?? "none was run."}`;
      const parts = answer.length > LONG_ANSWER_CHARS ? [block, answer] : [answer, block];
      const content = parts.join("\n\n").trim();
      // The provider's own copy of the old text would be sent back in its place.
      const {
        output: _output,
        output_version: _version,
        ...response_metadata
      } = reply.response_metadata;
      return new AIMessage({
        id: reply.id,
        content,
        response_metadata,
        usage_metadata: reply.usage_metadata,
      });
    },
  });
