/** `pnpm dev`: the unmodified `langgraph dev`, after Sidework's own checks. */
import { setTimeout } from "node:timers/promises";
import { prepareLaunch } from "@sidework/launch";
import { quietenRequestLog } from "./env.ts";

// Every running task holds a worker, so the default of ten would let ten tasks silence the supervisor.
const WORKERS = 256;

const launch = await prepareLaunch("dev");
quietenRequestLog();
// `langgraph dev` reads .env again whenever it changes, but only for variables that are not set.
launch.unloadEnv();

const { host, port, configFile, rest } = launch;
process.argv.length = 2;
process.argv.push("dev", "--host", host, "--port", `${port}`, "--config", configFile);
process.argv.push("--no-browser", "--n-jobs-per-worker", `${WORKERS}`, ...rest);
// @ts-expect-error The CLI's entry point ships no types.
await import("@langchain/langgraph-cli/dist/cli/cli.mjs");

// The CLI ends with 0 even if its server never came up. The wait does not keep the process alive.
async function announceWhenReady(): Promise<void> {
  process.exitCode = 1;
  while (!(await fetch(`${launch.url}/ok`).catch(() => undefined))) {
    await setTimeout(100, undefined, { ref: false });
  }
  process.exitCode = 0;
  await launch.announce();
}
void announceWhenReady();
