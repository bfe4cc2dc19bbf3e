import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, lstat, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { hostEnv } from "../env.ts";
import { inTurn } from "../in-turn.ts";
import { GIT_ENV, RAW_BYTES } from "./git.ts";

/** The ids of the patched files' contents, as one git tree each. */
export interface ApplyPlan {
  before: string;
  after: string;
}

export interface ApplyJournal {
  /** The plan of an earlier attempt at this same apply, which a crash may have cut off. */
  earlier?: ApplyPlan;
  /** Awaited before the first file changes. */
  save(plan: ApplyPlan): Promise<void>;
}

/** The patch does not fit, and the project is as it was. */
export class PatchRefused extends Error {}

interface Scratch {
  git(...args: string[]): Promise<string>;
  /** The patched files, in the project. */
  paths: Buffer[];
  /** Reads the patched files from the project into the index. */
  current(): Promise<string>;
  /** Applies the patch to the index alone. */
  patched(): Promise<string>;
}

/** Works through a git directory of our own, so the project's index, hooks and filters play no part. */
async function inScratch<T>(
  projectDir: string,
  patch: string,
  job: (scratch: Scratch) => Promise<T>,
): Promise<T> {
  const GIT_DIR = await mkdtemp(join(tmpdir(), "sidework-apply-"));
  const env = { ...hostEnv, ...GIT_ENV, GIT_DIR, GIT_WORK_TREE: projectDir };

  async function run(args: string[], input?: string | Buffer): Promise<Buffer> {
    // Detached: a signal to the server must not stop git halfway through the files.
    const child = spawn("git", args, { cwd: projectDir, env, detached: true });
    child.stdin.on("error", () => {}).end(input);
    const results = [buffer(child.stdout), text(child.stderr), once(child, "close")] as const;
    const [stdout, stderr, [code]] = await Promise.all(results);
    if (code !== 0) throw new Error(stderr.replace(/^(error|fatal): /gm, "").trim());
    return stdout;
  }
  const git = async (...args: string[]): Promise<string> => `${await run(args)}`.trim();

  try {
    await git("init", "-q", "--template=");
    await mkdir(`${GIT_DIR}/info`);
    await writeFile(`${GIT_DIR}/info/attributes`, RAW_BYTES);
    const stats = (await run(["apply", "--numstat", "-z"], patch)).toString("latin1");
    const names = stats.match(/(?<=(?:^|\0)\S+\t\S+\t)[^\0]+\0/g) ?? [];
    const pathOf = (name: string): Buffer =>
      Buffer.concat([Buffer.from(`${projectDir}/`), Buffer.from(name.slice(0, -1), "latin1")]);

    return await job({
      git,
      paths: names.map(pathOf),
      async current() {
        const present = [];
        for (const name of names) {
          const found = await lstat(pathOf(name)).catch(() => undefined);
          if (found && !found.isDirectory()) present.push(Buffer.from(name, "latin1"));
        }
        await rm(`${GIT_DIR}/index`, { force: true });
        await run(["update-index", "--add", "-z", "--stdin"], Buffer.concat(present));
        return git("write-tree");
      },
      async patched() {
        await run(["apply", "--cached", "--whitespace=nowarn"], patch).catch((cause) => {
          const problem =
            "the patch conflicts with the project, which has changed since it was copied";
          throw new PatchRefused(`${problem}:\n${cause.message}`, { cause });
        });
        // To make room for a file or a folder, git deletes ignored files without a word.
        const doomed = (await run(["ls-files", "--killed", "-z"])).toString("latin1");
        const [lost] = new Set(doomed.match(/[^\0]+\0/g)).difference(new Set(names));
        if (lost) throw new PatchRefused(`the patch would take the place of ${pathOf(lost)}.`);
        return git("write-tree");
      },
    });
  } finally {
    await rm(GIT_DIR, { recursive: true, force: true });
  }
}

/** git writes each file anew, with default rights. This returns a way to give the old ones back. */
async function noteRights(path: Buffer): Promise<() => Promise<void>> {
  const old = await lstat(path).catch(() => undefined);
  return async () => {
    const now = await lstat(path).catch(() => undefined);
    if (!old?.isFile() || !now?.isFile() || now.mode === old.mode) return;
    const runnable = old.mode & 0o100 ? old.mode : old.mode | ((old.mode & 0o444) >> 2);
    await chmod(path, now.mode & 0o100 ? runnable : old.mode & ~0o111);
  };
}

/** Throws if the patch conflicts with the project as it is now. */
export const checkPatch = (projectDir: string, patch: string): Promise<void> =>
  inScratch(projectDir, patch, async ({ current, patched }) => {
    await current();
    await patched();
  });

/** Applies the whole patch, once, or throws and leaves the project's files as they were. */
export const applyPatch = (
  projectDir: string,
  patch: string,
  journal: ApplyJournal,
): Promise<void> =>
  inTurn(projectDir, () =>
    inScratch(projectDir, patch, async ({ git, paths, current, patched }) => {
      const before = await current();
      if (before === journal.earlier?.after) return;
      if (journal.earlier && before !== journal.earlier.before) {
        throw new Error(
          "A restart cut off an earlier attempt, and the files have changed since. They may already hold this patch.",
        );
      }
      const after = await patched();
      await journal.save({ before, after });

      if ((await current()) !== before) throw new PatchRefused("the files changed just now.");
      const rights = await Promise.all(paths.map(noteRights));
      try {
        await git("read-tree", "-m", "-u", before, after);
        // git only warns of a file that it cannot delete.
        if ((await current()) !== after) throw new Error("some files are not writable.");
      } catch (cause) {
        await git("read-tree", "-m", "-u", await current(), before);
        throw new PatchRefused((cause as Error).message, { cause });
      } finally {
        await Promise.allSettled(rights.map((giveBack) => giveBack()));
      }
    }),
  );
