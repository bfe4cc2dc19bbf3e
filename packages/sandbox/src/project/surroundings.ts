import { spawnSync } from "node:child_process";
import { lstatSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, matchesGlob, resolve } from "node:path";
import { hostEnv } from "../env.ts";
import { isVersioned, SETTINGS } from "./list-files.ts";

/** What a project depends on outside its own files, which a copy of those would lack. */
export interface Surroundings {
  /** Its path from the root of the repository around it, such as `apps/web/`. */
  prefix: string;
  /** git's ignore rules from the user, the repository and the folders above, weakest first. */
  ignored: string[];
  /** The node_modules folders above it in its repository. */
  outerModules: string[];
}

/** What is left of a pattern's parts once they have matched the `folders` down to the project. */
function below(parts: string[], folders: string[]): string[] {
  const [[part, ...otherParts], [folder, ...deeper]] = [parts, folders];
  if (!part) return [];
  if (!folder) return [`/${parts.join("/")}`];
  if (part === "**") return [...below(otherParts, folders), ...below(parts, deeper)];
  return matchesGlob(folder, part) ? below(otherParts, deeper) : [];
}

/** An ignore file's rules, as they read from the project, which lies `folders` below it. */
function rulesOf(file: string, folders: string[]): string[] {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return [];
  const lines = new TextDecoder().decode(readFileSync(file)).split(/ *\r?\n/);
  return lines.flatMap((line) => {
    if (line.startsWith("#") || !/\/./.test(line)) return [line];
    const sign = line.startsWith("!") ? "!" : "";
    return below(line.replace(/^!?\/?/, "").split("/"), folders).map((rule) => sign + rule);
  });
}

export function findSurroundings(projectDir: string): Surroundings {
  const git = (...args: string[]): string =>
    `${spawnSync("git", [...SETTINGS, ...args], { cwd: projectDir }).stdout}`.replace(/\n$/, "");
  const prefix = git("rev-parse", "--show-prefix");
  const usersFile = resolve(
    projectDir,
    git("config", "--path", "core.excludesFile") ||
      join(hostEnv.XDG_CONFIG_HOME || join(homedir(), ".config"), "git/ignore"),
  );
  if (!isVersioned(projectDir))
    return { prefix, ignored: rulesOf(usersFile, []), outerModules: [] };

  const folders = prefix.split("/").slice(0, -1);
  const above = folders.map((_, depth) => join(projectDir, "../".repeat(folders.length - depth)));
  return {
    prefix,
    ignored: [
      ...rulesOf(usersFile, folders),
      ...rulesOf(resolve(projectDir, git("rev-parse", "--git-path", "info/exclude")), folders),
      ...above.flatMap((dir, depth) => rulesOf(join(dir, ".gitignore"), folders.slice(depth))),
    ],
    outerModules: above
      .map((dir) => join(dir, "node_modules"))
      .filter((path) => lstatSync(path, { throwIfNoEntry: false })?.isDirectory()),
  };
}
