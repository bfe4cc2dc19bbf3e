import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, lstatSync, type Stats } from "node:fs";
import { ALWAYS_IGNORED } from "./git.ts";

const MAX_FILES = 200_000;
const MAX_BYTES = 2_000_000_000;

export interface ProjectFile {
  /** Relative, with one character for each byte: a file's name need not be UTF-8. */
  name: string;
  path: Buffer;
  stats: Stats;
}

export const SETTINGS = ["-c", "safe.directory=*", "-c", "core.fsmonitor=false"];
const EXCLUDES = ALWAYS_IGNORED.map((pattern) => `--exclude=${pattern}`);

/** git's line for an untracked .env file, which stays out even if nothing ignores it. */
const UNTRACKED_SECRET = /^\? (.*\/)?\.env(\.(?!(example|sample|template)$)[^/]*)?$/s;

const toBytes = (text: string): string => Buffer.from(text).toString("latin1");

/** git still lists a tracked file that was deleted, or whose folder became a file. */
function statIfPresent(path: Buffer): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOTDIR") throw error;
  }
}

/** False for a plain folder, and for one that a repository around it ignores. */
export const isVersioned = (folder: string): boolean =>
  existsSync(`${folder}/.git`) ||
  spawnSync("git", [...SETTINGS, "check-ignore", "-q", "."], { cwd: folder }).status === 1;

/**
 * The project's files as they are now: tracked or not, without the ignored ones and `dataDir`.
 * `emptyGitDir` lets git apply the .gitignore files of a folder that is no repository.
 */
export function listFiles(projectDir: string, dataDir: string, emptyGitDir: string): ProjectFile[] {
  if (projectDir === dataDir)
    throw new Error("it is also DATA_DIR. Give that a folder of its own.");
  const files: ProjectFile[] = [];
  const root = toBytes(`${projectDir}/`);
  const ownData = toBytes(dataDir).startsWith(root) ? toBytes(`${dataDir}/`) : undefined;
  let totalBytes = 0;

  function visit(folder: string, prefix: string): void {
    const repository = isVersioned(folder) ? [] : ["--git-dir", emptyGitDir, "--work-tree", "."];
    const listing = execFileSync(
      "git",
      [...SETTINGS, ...repository, "ls-files", "-zcot", "--exclude-standard", ...EXCLUDES],
      { cwd: folder, encoding: "latin1", maxBuffer: Number.POSITIVE_INFINITY, stdio: "pipe" },
    );
    for (const entry of new Set(listing.split("\0").slice(0, -1))) {
      if (UNTRACKED_SECRET.test(entry)) continue;
      const name = prefix + entry.slice(2).replace(/\/$/, "");
      if (ownData && `${root}${name}/`.startsWith(ownData)) continue;
      const path = Buffer.from(root + name, "latin1");
      const stats = statIfPresent(path);
      if (stats?.isDirectory() && existsSync(`${path}/.git`)) visit(`${path}`, `${name}/`);
      if (!stats?.isFile() && !stats?.isSymbolicLink()) continue;

      files.push({ name, path, stats });
      totalBytes += stats.size;
      if (files.length > MAX_FILES || totalBytes > MAX_BYTES) {
        throw new Error(
          `it has over ${MAX_FILES} files or ${MAX_BYTES / 1e9} GB. List what is not source in its .gitignore.`,
        );
      }
    }
  }

  visit(projectDir, "");
  return files;
}
