/**
 * A program of its own, so that it can use the fast, blocking file calls without stalling the
 * server. It takes an `ImportJob` as its argument and prints an `Imported`.
 */
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { hostEnv } from "../env.ts";
import { findDependencies, linkDependency, pythonPrefix } from "./dependencies.ts";
import { ALWAYS_IGNORED, GIT_ENV, RAW_BYTES } from "./git.ts";
import type { Imported, ImportJob } from "./import-project.ts";
import { listFiles, type ProjectFile } from "./list-files.ts";
import { findSurroundings } from "./surroundings.ts";

/** One commit, in git fast-import's format. */
function* commitOf(files: ProjectFile[]): Generator<Buffer> {
  const message = "The project as the task found it";
  const author = `Sidework <> ${Math.floor(Date.now() / 1000)} +0000`;
  yield Buffer.from(`commit refs/heads/base\ncommitter ${author}\ndata <<.\n${message}\n.\n`);
  // Links go last: one may stand where git still tracks a folder.
  const isLink = ({ stats }: ProjectFile): number => Number(stats.isSymbolicLink());
  for (const file of files.toSorted((a, b) => isLink(a) - isLink(b))) {
    const content = isLink(file) ? readlinkSync(file.path, "buffer") : readFileSync(file.path);
    const mode = isLink(file) ? 120000 : file.stats.mode & 0o100 ? 755 : 644;
    const name = file.name.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n");
    const header = `M ${mode} inline "${name}"\ndata ${content.length}\n`;
    yield Buffer.concat([Buffer.from(header, "latin1"), content]);
  }
}

async function importProject({ projectDir, dataDir, record, links }: ImportJob): Promise<Imported> {
  // Without the padding, glibc returns and refetches zlib's memory for every file: twice the time.
  const env = { ...hostEnv, ...GIT_ENV, GIT_DIR: record, MALLOC_TOP_PAD_: "16000000" };
  execFileSync("git", ["init", "-q", "--bare", "--template=", record], { env });
  for (const folder of ["info", "notes"]) mkdirSync(`${record}/${folder}`);
  writeFileSync(`${record}/info/attributes`, RAW_BYTES);
  const {
    prefix = "",
    ignored = [],
    outerModules = [],
  } = projectDir ? findSurroundings(projectDir) : {};
  writeFileSync(`${record}/info/exclude`, [...ignored, ...ALWAYS_IGNORED].join("\n"));
  writeFileSync(`${record}/prefix`, prefix);

  const files = projectDir ? listFiles(projectDir, dataDir, record) : [];
  const args = ["-c", "core.compression=0", "fast-import", "--quiet", "--depth=0"];
  const git = spawn("git", args, { env, stdio: ["pipe", "ignore", "inherit"] });
  const exitCode = new Promise((resolve) => git.on("exit", resolve));
  await pipeline(commitOf(files), git.stdin);
  if ((await exitCode) !== 0) throw new Error("git could not store it.");
  if (!projectDir || !links) return { dependencies: [], pythonPrefixes: [], outerModules: [] };

  const names = files.map(({ name }) => Buffer.from(name, "latin1").toString());
  const dependencies = findDependencies(projectDir, names);
  for (const folder of dependencies) linkDependency(folder, { projectDir, ...links });
  const pythonPrefixes = dependencies.flatMap((folder) => pythonPrefix(`${projectDir}/${folder}`));
  return { dependencies, pythonPrefixes, outerModules };
}

try {
  console.log(JSON.stringify(await importProject(JSON.parse(process.argv[2] ?? ""))));
} catch (error) {
  const { code, path, message } = error as NodeJS.ErrnoException;
  const cause = code === "ENOENT" && path === "git" ? "git is not installed." : message;
  console.error(`Cannot copy the project: ${cause}`);
  process.exit(1);
}
