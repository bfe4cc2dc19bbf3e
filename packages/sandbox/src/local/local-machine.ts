import { existsSync } from "node:fs";
import { glob, mkdir, readFile, realpath, rename, stat, utimes, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import type { Machine, MachineOptions, Shell } from "../machine.ts";
import { CHECK_OUT, importedSchema, importProject } from "../project/import-project.ts";
import { CHORE, runProcess, succeeded } from "../run-process.ts";
import { findJail, makeFolders } from "./find-jail.ts";
import type { Jail, Layout } from "./jail.ts";
import { toolchains } from "./toolchains.ts";

export interface LocalOptions extends MachineOptions {
  /** More folders that commands may read and run programs from. */
  readPaths: string[];
  /** Whether workspaces may be used where no sandbox works. */
  allowUnconfined: boolean;
  /** Defaults to this system's sandbox, if it works. */
  jail?: Jail;
}

const manifestSchema = importedSchema.extend({ projectDir: z.string().optional() });
type Manifest = z.infer<typeof manifestSchema>;

/**
 * Workspaces in `dataDir`. Once a task has had its folders, only scripts in its jail look into them:
 * the host would follow the task's links and run its git hooks.
 */
export function localMachine(options: LocalOptions): Machine {
  const base = join(options.dataDir, "workspaces");
  const manifestOf = (name: string): string => join(base, name, "manifest.json");
  let probe: Promise<Jail> | Jail | undefined = options.jail;
  const probedJail = async (): Promise<Jail> => (probe ??= findJail());

  async function usableJail(): Promise<Jail> {
    const jail = await probedJail();
    if (!jail.unconfined || options.allowUnconfined) return jail;
    throw new Error(`This shared server has no sandbox, so nothing can run: ${jail.unconfined}.`);
  }

  async function shellOf(name: string, manifest: Manifest): Promise<Shell> {
    const jail = await usableJail();
    const layout: Layout = {
      ...manifest,
      ...(await toolchains(manifest.pythonPrefixes, options.readPaths)),
      dir: await realpath(join(base, name)),
      privatePaths: [await realpath(options.dataDir), process.cwd(), homedir()],
      allowedDomains: options.allowedDomains,
    };
    return {
      root: jail.root(layout),
      projectDir: manifest.projectDir,
      unconfined: jail.unconfined,
      run: async (script, run) => runProcess(await jail.launch(script, layout, run.trusted), run),
    };
  }

  async function remove(name: string): Promise<void> {
    if (!existsSync(join(base, name))) return;
    // A task may leave folders that are not writable. Neither program follows links.
    const script = 'rm -f "$1/manifest.json"; rm -rf "$1" || { chmod -R u+rwx "$1"; rm -rf "$1"; }';
    succeeded(await runProcess({ argv: ["sh", "-c", script, "sh", join(base, name)] }, CHORE));
  }

  return {
    remove,
    async describe() {
      const jail = await probedJail();
      const network = options.allowedDomains.join(", ") || "off";
      if (!jail.unconfined) return `${jail.name}, network: ${network}`;
      const result = options.allowUnconfined ? "you approve each command" : "the coder cannot work";
      return `none, so ${result}: ${jail.unconfined}`;
    },
    async find(name) {
      if (!existsSync(manifestOf(name))) return undefined;
      await utimes(join(base, name), new Date(), new Date());
      const manifest = JSON.parse(await readFile(manifestOf(name), "utf8"));
      return shellOf(name, manifestSchema.parse(manifest));
    },
    async create(name) {
      const jail = await usableJail();
      const dir = join(base, name);
      await remove(name);
      await mkdir(base, { recursive: true, mode: 0o700 });
      await makeFolders(dir);
      const projectDir = options.projectDir && (await realpath(options.projectDir));
      const imported = await importProject({
        projectDir,
        dataDir: await realpath(options.dataDir),
        record: `${dir}/record`,
        links: {
          copyDir: `${dir}/project`,
          installedDir: join(jail.installedDir ?? "/", projectDir ?? ""),
        },
      });
      const manifest = { ...imported, projectDir };
      const shell = await shellOf(name, manifest);
      succeeded(await shell.run(CHECK_OUT, { ...CHORE, trusted: true }));
      // The manifest appears last, and whole: without it a workspace does not count.
      await writeFile(`${dir}/manifest.new`, JSON.stringify(manifest));
      await rename(`${dir}/manifest.new`, manifestOf(name));
      return shell;
    },
    async expired(only = "*/*") {
      const oldest = Date.now() - options.keepDays * 86_400_000;
      const names = [];
      for await (const name of glob(only, { cwd: base })) {
        if ((await stat(join(base, name))).mtimeMs < oldest) names.push(name);
      }
      return names;
    },
  };
}
