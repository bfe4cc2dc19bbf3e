import { isUtf8 } from "node:buffer";
import type { z } from "zod";
import type { RunOptions, RunResult, Shell } from "./machine.ts";
import { quote } from "./quote.ts";
import { CHORE, succeeded } from "./run-process.ts";

export const MAX_PATCH_BYTES = 5_000_000;
const KEPT_OUTPUT_BYTES = 30_000;

// The command comes on standard input, as an argument's length is limited.
const RUN_COMMAND = `exec 2>&1
export CI=true LANG=C.UTF-8 NO_COLOR=1 PYTHONDONTWRITEBYTECODE=1 npm_config_update_notifier=false
export PATH="$PWD/.venv/bin:$PWD/venv/bin:$PWD/node_modules/.bin:$PATH"
set -o pipefail
eval "$(cat)"`;

const IN_RECORD = 'export GIT_DIR="$RECORD" GIT_WORK_TREE="$PWD"; set -e';

// It starts from the base each time, so that a new file drops out again once it is ignored. git would
// record a nested repository as a pointer: an index entry below it, which `add` then drops, makes it
// a folder like any other.
const SNAPSHOT = `${IN_RECORD}
rm -f "$RECORD/index.lock"
git read-tree --reset base
for _depth in 1 2 3 4 5; do
  nested=$(git -c core.quotePath=false ls-files -o --exclude-standard | grep -a '/$') || break
  sed "s|.*|100644 $(git hash-object /dev/null)\t&.-|" <<< "$nested" | git update-index --index-info
done
git add -A
git write-tree`;

const DIFF = "diff-tree -r -p --binary --no-renames";
const PREFIX = '$(cat "$RECORD/prefix")';

/** Splits a patch by file, leaving its bytes alone. */
const sections = (patch: Buffer): Buffer[] =>
  patch
    .toString("latin1")
    .split(/(?<=\n)(?=diff --git )/)
    .map((section) => Buffer.from(section, "latin1"));

const isText = (bytes: Buffer): boolean => isUtf8(bytes) && !bytes.includes(0);

export interface Note<T> {
  name: string;
  schema: z.ZodType<T>;
}

/**
 * A task's copy of the project, and the record of it: a git directory that commands cannot change,
 * which holds the snapshots and the notes.
 */
export class Workspace {
  readonly shell: Shell;

  constructor(shell: Shell) {
    this.shell = shell;
  }

  /** Runs a command that the task wrote. Standard error is part of the output. */
  execute(command: string, limits: Pick<RunOptions, "timeoutMs" | "signal">): Promise<RunResult> {
    const options = { ...limits, input: command, keepBytes: KEPT_OUTPUT_BYTES, trusted: false };
    return this.shell.run(RUN_COMMAND, options);
  }

  /** Runs a script of our own, and throws if it fails. */
  async script(script: string, options?: Partial<RunOptions>): Promise<RunResult> {
    return succeeded(await this.shell.run(script, { ...CHORE, ...options, trusted: true }));
  }

  /** Stores the files as they are now, ignored ones aside. Equal files give equal ids. */
  async snapshot(): Promise<string> {
    return (await this.script(SNAPSHOT)).stdout.toString().trim();
  }

  /**
   * The patch between two snapshots, where "base" is the project as it was copied. It is always
   * valid text: a file in another encoding appears in git's binary form, so that no byte is lost.
   */
  diff(from: string, to: string): Promise<string> {
    return this.#diff(quote(from, to));
  }

  /**
   * All changes up to a snapshot, for `git apply`. That takes paths from the repository's root,
   * wherever it is run, so these start there even if the project is a folder below it.
   */
  patch(to: string): Promise<string> {
    return this.#diff(`--src-prefix="a/${PREFIX}" --dst-prefix="b/${PREFIX}" base ${quote(to)}`);
  }

  /** Applies what `patch` gave in an earlier copy of the project, or throws and changes nothing. */
  async restore(patch: string): Promise<void> {
    const script = `git apply --whitespace=nowarn -p$(($(tr -cd / < "$RECORD/prefix" | wc -c) + 1))`;
    await this.script(script, { input: patch });
  }

  async #diff(args: string): Promise<string> {
    const run = async (setting: string): Promise<Buffer> => {
      const git = `git -c ${setting} ${DIFF} ${args}`;
      const script = `${IN_RECORD}; ${git} | head -c ${MAX_PATCH_BYTES + 1}; [[ $PIPESTATUS =~ ^(0|141)$ ]]`;
      const { stdout } = await this.script(script);
      if (stdout.length <= MAX_PATCH_BYTES) return stdout;
      throw new Error(
        `The patch is over the limit of ${MAX_PATCH_BYTES / 1e6} MB. Delete generated files, or list them in .gitignore.`,
      );
    };
    const readable = await run("core.quotePath=false");
    if (isText(readable)) return readable.toString();
    const binary = sections(await run("diff.raw.binary=true"));
    return sections(readable)
      .map((section, index) => (isText(section) ? section : binary[index]))
      .join("");
  }

  /** Keeps a note that survives restarts and is out of the task's reach. */
  async remember<T>({ name }: Note<T>, value: NoInfer<T>): Promise<void> {
    const file = `"$RECORD/notes/"${quote(name)}`;
    const script = `cat > ${file}.new && mv ${file}.new ${file}`;
    await this.script(script, { input: JSON.stringify(value) });
  }

  async recall<T>({ name, schema }: Note<T>): Promise<T | undefined> {
    const file = `"$RECORD/notes/"${quote(name)}`;
    const { stdout } = await this.script(`[ ! -e ${file} ] || cat ${file}`);
    return stdout.length > 0 ? schema.parse(JSON.parse(stdout.toString())) : undefined;
  }
}

export const countFiles = (patch: string): number =>
  new Set(patch.match(/(?<=^|\n)diff --git [^\n]*/g)).size;
