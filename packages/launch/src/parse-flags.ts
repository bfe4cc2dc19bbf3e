import { parseArgs } from "node:util";
import { refuse } from "@sidework/settings/refuse";

const OPTIONS = {
  host: { type: "string", default: "127.0.0.1" },
  port: { type: "string", short: "p", default: "2024" },
  config: { type: "string", short: "c", default: "langgraph.json" },
  "no-browser": { type: "boolean" },
  help: { type: "boolean" },
} as const;

export const USAGE = `  --host <address>   where to listen (127.0.0.1)
  --port <number>    the port (2024)
  --config <path>    the langgraph.json to serve (the one in this folder)
  --no-browser       do not open the console`;

export interface Flags {
  host: string;
  port: number;
  config: string;
  browser: boolean;
  help: boolean;
  /** The arguments that are not ours, in their order. */
  rest: string[];
}

export function parseFlags(argv: string[]): Flags {
  // npm needs a `--` before a script's flags, and pnpm hands it on.
  const args = argv.filter((arg) => arg !== "--");
  const { values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const ours = tokens.flatMap((token) => {
    if (token.kind !== "option" || !Object.hasOwn(OPTIONS, token.name)) return [];
    return token.inlineValue === false ? [token.index, token.index + 1] : [token.index];
  });
  const text = (name: "host" | "port" | "config"): string => {
    const value = values[name];
    if (typeof value === "string" && /^[^-]/.test(value)) return value;
    refuse(`--${name} needs a value, such as ${OPTIONS[name].default}`);
  };
  const port = Number(text("port"));
  if (!Number.isInteger(port) || port < 1 || port > 65_535) {
    refuse("--port must be a whole number from 1 to 65535, such as 2024");
  }
  return {
    host: text("host").replace(/^\[(.*)]$/, "$1"),
    port,
    config: text("config"),
    browser: !values["no-browser"],
    help: Boolean(values.help),
    rest: args.filter((_arg, index) => !ours.includes(index)),
  };
}
