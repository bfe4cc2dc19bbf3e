/** `pnpm mint-token <user>`: prints a bearer token for a server that has the same AUTH_JWT_SECRET. */
import { parseArgs } from "node:util";
import { loadConfig, repoRoot } from "@sidework/launch";
import { refuse } from "@sidework/settings/refuse";

const USAGE = "Usage: pnpm mint-token <user> [--days 30]";

function readArguments(): { user: string; days: number } {
  try {
    const options = { days: { type: "string", default: "30" } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const [user = "", ...extra] = positionals;
    if (user.trim() && extra.length === 0) return { user: user.trim(), days: Number(values.days) };
  } catch {
    // An unknown flag gets the usage too.
  }
  refuse(USAGE);
}

const { user, days } = readArguments();
if (!(days > 0 && days <= 3650)) refuse("--days must be a number above 0 and at most 3650");

loadConfig(repoRoot);
const { env } = await import("@sidework/auth/env");
if (!env.AUTH_JWT_SECRET) {
  refuse('Set AUTH_JWT_SECRET in .env to the server\'s secret; "openssl rand -hex 32" makes one');
}
const { mintToken } = await import("@sidework/auth/tokens");
console.log(await mintToken(user, Math.ceil(days * 86_400)));
