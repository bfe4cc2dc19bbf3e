/** `pnpm smoke <url>`: checks a running Sidework from the outside, with one small background task. */
import { randomUUID } from "node:crypto";
import { parseArgs } from "node:util";
import { loadConfig, repoRoot } from "@sidework/launch";
import { refuse } from "@sidework/settings/refuse";
import { checks, type Target } from "./smoke-checks.ts";

const USAGE =
  "Usage: pnpm smoke <http(s)://address> [--token <token>] [--agent general-purpose] [--timeout 120]";

function readArguments(): Omit<Target, "strangerToken"> {
  const options = {
    token: { type: "string" },
    agent: { type: "string", default: "general-purpose" },
    timeout: { type: "string", default: "120" },
  } as const;
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const url = new URL(positionals.join(" "));
    const timeoutMs = Math.ceil(Number(values.timeout) * 1000);
    if (/^https?:$/.test(url.protocol) && timeoutMs > 0) {
      // People paste the console's address.
      const path = url.pathname.replace(/\/ui(\/.*)?$|\/$/, "");
      return { ...values, timeoutMs, url: url.origin + path };
    }
  } catch {
    // A bad flag or address gets the usage too.
  }
  refuse(USAGE);
}

/** Tokens for two users that no person is, if this checkout has the server's secret. */
async function mintTokens(lifeSeconds: number): Promise<Pick<Target, "token" | "strangerToken">> {
  loadConfig(repoRoot);
  const { env } = await import("@sidework/auth/env");
  if (!env.AUTH_JWT_SECRET) return {};
  const { mintToken } = await import("@sidework/auth/tokens");
  const mint = (): Promise<string> => mintToken(`smoke-${randomUUID()}`, lifeSeconds);
  return { token: await mint(), strangerToken: await mint() };
}

const given = readArguments();
const tokens = given.token ? {} : await mintTokens(Math.ceil(given.timeoutMs / 1000) + 300);
try {
  for await (const passed of checks({ ...given, ...tokens })) console.log(`ok    ${passed}`);
} catch (error) {
  console.error(`FAIL  ${(error as Error).message}`);
  process.exitCode = 1;
}
