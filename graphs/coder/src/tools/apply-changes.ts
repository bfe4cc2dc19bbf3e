import { hash } from "node:crypto";
import { realpath } from "node:fs/promises";
import { basename } from "node:path";
import { task } from "@langchain/langgraph";
import {
  applyPatch,
  checkPatch,
  countFiles,
  PatchRefused,
  type Workspace,
} from "@sidework/sandbox";
import { tool } from "langchain";
import { z } from "zod";
import { askApproval } from "../ask-approval.ts";
import { inFiles } from "../hand-over.ts";
import { APPLIED, type Offer, offerNote } from "../notes.ts";
import type { UseWorkspace } from "../use-workspace.ts";

const notApplied = (reason: string): string => `Nothing was applied: ${reason}`;

async function offerAndApply(workspace: Workspace, projectDir: string): Promise<string> {
  if (workspace.shell.projectDir !== projectDir) {
    return notApplied("PROJECT_DIR is no longer the folder that this task copied.");
  }
  // Fixed on the first pass. What is applied after the answer is what was shown before it.
  const note = offerNote();
  const shown = await workspace.recall(note);
  const offer: Offer = shown ?? {
    from: (await workspace.recall(APPLIED)) ?? "base",
    to: await workspace.snapshot(),
  };
  const diff = await workspace.diff(offer.from, offer.to);
  if (!diff) return notApplied("there are no changes to apply.");
  if (!shown) {
    await checkPatch(projectDir, diff);
    await workspace.remember(note, offer);
  }

  // A LangGraph task runs once and keeps its result in the checkpoint, which outlives a workspace.
  const digest = hash("sha256", diff);
  const shownDigest = await task("shown_diff", () => digest)();
  const what = `${inFiles(countFiles(diff))} in ${basename(projectDir)}`;
  const description = `Apply changes to ${what}.`;
  const refusal = askApproval({ name: "apply_changes", args: { diff }, description });
  if (refusal) return notApplied(refusal);
  if (digest !== shownDigest) return notApplied("the diff is no longer the one shown. Ask again.");

  await applyPatch(projectDir, diff, {
    earlier: offer.plan,
    save: (plan) => workspace.remember(note, { ...offer, plan }),
  });
  await workspace.remember(APPLIED, offer.to);
  return `Applied the changes to ${what}.`;
}

export const applyChanges = (
  use: UseWorkspace,
  { projectDir, mayApply }: { projectDir?: string; mayApply: boolean },
) =>
  tool(
    async () => {
      if (!projectDir) return notApplied("there is no project, as PROJECT_DIR is not set.");
      if (!mayApply) return notApplied("the project is shared, and ALLOW_SHARED_APPLY is off.");
      try {
        return await use(async (workspace) => offerAndApply(workspace, await realpath(projectDir)));
      } catch (error) {
        if (error instanceof PatchRefused) return notApplied(error.message);
        throw error;
      }
    },
    {
      name: "apply_changes",
      description:
        "Show the user the diff of your changes and, if they approve, apply it to their project, all or nothing. Call it once the tests pass. A later call offers only what is new.",
      schema: z.object({}),
    },
  );
