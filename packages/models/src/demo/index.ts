/** What the demo works on when no folder is set. This file loads no model library. */
import { cpSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { dataDir } from "@sidework/settings";
import { demoMode } from "../choose-model.ts";

export { demoMode };

/** In demo mode, this project's own docs. */
export const demoDocumentsDir = (): string | undefined =>
  demoMode ? resolve(import.meta.dirname, "../../../../docs") : undefined;

/** In demo mode, a copy of the sample project, made on first use. Delete it to get the bug back. */
export function demoProjectDir(): string | undefined {
  if (!demoMode) return undefined;
  const copy = join(dataDir, "sample-project");
  const original = resolve(import.meta.dirname, "../../sample-project");
  if (!existsSync(copy)) cpSync(original, copy, { recursive: true });
  return copy;
}
