import { posix } from "node:path";
import { quote } from "./quote.ts";
import { CHORE, succeeded } from "./run-process.ts";
import type { Workspace } from "./workspace.ts";

export interface FileScript {
  /** Finds the path in `$file`. */
  script: string;
  input?: Uint8Array | string;
  writes?: boolean;
  /** Acts on a link itself, not on what it leads to. */
  onLink?: boolean;
  /** Answers with `error` for a missing file, in place of throwing. */
  orMissing?: boolean;
}

export interface FileOutput {
  /** The path from the project's root, with a leading slash. */
  absolute: string;
  bytes: Buffer;
  /** The output as NUL-terminated paths. */
  readonly lines: string[];
  error?: "file_not_found";
}

/** deepagents parks long results and old history here. They must not end up in the patch. */
const PARKED = /^\/(large_tool_results|conversation_history)(\/|$)/;

const MISSING = 44;

/** Without a sandbox, this is what keeps a link from leading a file tool to the user's files. */
const stayInside = ({ writes, onLink }: FileScript): string => `
near=${onLink ? '$(dirname "$file")' : "$file"}
until [ -e "$near" ] || [ -L "$near" ]; do near=$(dirname "$near"); done
case $(realpath "$near")/ in
  "$PWD"/* | "$HOME"/* ${writes ? "" : "| */node_modules/* | */.venv/* | */venv/*"}) ;;
  *) echo "$file is a link to something that is read-only or outside the workspace." >&2; exit 1;;
esac`;

/** Runs a script on a path from the model: `src/a.js`, `/src/a.js`, or the one that commands see. */
export async function runOnFile(
  { shell }: Workspace,
  path: string,
  job: FileScript,
): Promise<FileOutput> {
  if (posix.normalize(path).split("/")[0] === "..") {
    throw new Error(`${path} is outside the workspace.`);
  }
  const inRoot = `${path}/`.startsWith(`${shell.root}/`) ? path.slice(shell.root.length) : path;
  const absolute = posix.resolve("/", inRoot);
  const file =
    path === absolute && PARKED.test(path) ? `"$HOME"${quote(absolute)}` : quote(`.${absolute}`);
  const script = `file=${file}; file=\${file%/}${stayInside(job)}
    ${job.writes ? "" : `[ -e "$file" ] || exit ${MISSING}`}
    [ ! -p "$file" ] || { echo "$file is a pipe." >&2; exit 1; }
    ${job.script}`;

  const result = await shell.run(script, { ...CHORE, input: job.input, trusted: false });
  if (result.exitCode === MISSING) {
    if (job.orMissing)
      return { absolute, bytes: result.stdout, lines: [], error: "file_not_found" };
    throw new Error(`${path} does not exist.`);
  }
  if (result.truncated) {
    throw new Error(`${path} is over ${CHORE.keepBytes / 1e6} MB. Use execute on it.`);
  }
  const bytes = succeeded(result).stdout;
  return {
    absolute,
    bytes,
    get lines() {
      return Array.from(bytes.toString().matchAll(/(?:\.\/)?([^\0]+)\0/g), ([, name = ""]) => name);
    },
  };
}
