import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { baseEnv, repoRoot } from "@sidework/testing";

/** The subagents that the template came with, less any that a team has removed. */
export const stockGraphs = ["coder", "researcher"].filter((name) =>
  existsSync(join(repoRoot, "graphs", name)),
);

/** Runs a program to its end, without the developer's settings. */
export async function run(program, args, { env, cwd } = {}) {
  const running = promisify(execFile)(program, args, { cwd, env: { ...baseEnv, ...env } });
  const { code = 0, stdout, stderr } = await running.catch((error) => error);
  return { code, output: stdout + stderr };
}
