import { execFile } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { glob, mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";

/** The built page: each file's bytes in base64, by its path. */
export type Build = Record<string, string>;

const ROOT = resolve(import.meta.dirname, "..");
const CACHE = join(ROOT, "dist/build.json");
const SOURCES = [
  "{index.html,tsconfig.json,server/bundle.ts}",
  "src/**/*.*",
  // All that the page could import from the workspace.
  "../../packages/*/src/**/*.ts",
  "../../pnpm-lock.yaml",
];

let latest: { fingerprint: string; build: Promise<Build> } | undefined;

/** The build of the sources as they are now. It is made on first use and kept on disk. */
export async function loadBuild(): Promise<Build> {
  const fingerprint = await fingerprintSources();
  if (latest?.fingerprint !== fingerprint) {
    latest = { fingerprint, build: readOrBundle(fingerprint) };
    latest.build.catch(() => (latest = undefined));
  }
  return latest.build;
}

/** The build that the last page came from, which is the one whose assets it asks for. */
export const servedBuild = (): Promise<Build> => latest?.build ?? loadBuild();

async function fingerprintSources(): Promise<string> {
  const paths = (await Array.fromAsync(glob(SOURCES, { cwd: ROOT }))).sort();
  const contents = await Promise.all(paths.map((path) => readFile(join(ROOT, path))));
  const hash = createHash("sha256").update(paths.join());
  for (const content of contents) hash.update(content);
  return hash.digest("hex");
}

async function readOrBundle(fingerprint: string): Promise<Build> {
  const cached = await readFile(CACHE, "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  if (cached?.fingerprint === fingerprint) return cached.build;

  const { stdout } = await promisify(execFile)(process.execPath, [join(ROOT, "server/bundle.ts")], {
    env: { NODE_ENV: "production", NO_COLOR: "1" },
    maxBuffer: 64 * 2 ** 20,
  });
  const build: Build = JSON.parse(stdout);
  // On a read-only disk the console still works, and each start builds it once.
  await save(JSON.stringify({ fingerprint, build })).catch(() => {});
  return build;
}

/** By rename, so that servers which start together never read half a file. */
async function save(text: string): Promise<void> {
  const draft = `${CACHE}.${randomUUID()}`;
  await mkdir(dirname(CACHE), { recursive: true });
  await writeFile(draft, text);
  await rename(draft, CACHE);
}
