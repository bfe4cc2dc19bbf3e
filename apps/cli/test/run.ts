import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { baseEnv } from "@sidework/testing";

/** Runs a program to its end, without the developer's settings. */
export async function run(program, args, { env, cwd } = {}) {
  const running = promisify(execFile)(program, args, { cwd, env: { ...baseEnv, ...env } });
  const { code = 0, stdout, stderr } = await running.catch((error) => error);
  return { code, output: stdout + stderr };
}
