import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  symlinkSync,
} from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";

const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.py|requirements[^/]*\.txt|Pipfile)$/;

/** Tools write here, so a workspace gets its own. */
const CACHE = /^\.(cache|tmp|vite|vite-temp|vitest)$/;

/** The installed dependencies beside the project's manifests, by their relative paths. */
export function findDependencies(projectDir: string, names: string[]): string[] {
  const packages = new Set([".", ...names.filter((name) => MANIFEST.test(name)).map(dirname)]);
  const candidates = [...packages].flatMap((dir) => [`${dir}/node_modules`, `${dir}/.venv`]);
  return [...candidates, "venv"]
    .map((folder) => join(folder))
    .filter((folder) => {
      const path = join(projectDir, folder);
      if (!existsSync(path) || names.some((name) => name.startsWith(`${folder}/`))) return false;
      // The folder may be a link, which must not lead to just anything.
      return basename(realpathSync(path)) === "node_modules" || existsSync(`${path}/pyvenv.cfg`);
    });
}

/** Where the interpreter behind a virtual environment is installed. */
export function pythonPrefix(venv: string): string[] {
  if (!existsSync(`${venv}/pyvenv.cfg`)) return [];
  const home = /^home *= *(\/.*?)\r?$/m.exec(readFileSync(`${venv}/pyvenv.cfg`, "utf8"))?.[1];
  return home && existsSync(home) ? [dirname(home), dirname(realpathSync(home))] : [];
}

export interface LinkPlaces {
  projectDir: string;
  copyDir: string;
  /** Where commands see the project's own dependency folders. */
  installedDir: string;
}

/**
 * Makes a dependency folder usable in the copy. node_modules becomes a real folder of links, so that
 * a monorepo's links to its own packages lead into the copy, and tools can keep their caches in it.
 */
export function linkDependency(folder: string, places: LinkPlaces): void {
  const { projectDir, copyDir, installedDir } = places;
  const link = (name: string, target = join(installedDir, name)): void =>
    symlinkSync(target, join(copyDir, name));

  mkdirSync(join(copyDir, dirname(folder)), { recursive: true });
  if (existsSync(join(projectDir, folder, "pyvenv.cfg"))) {
    link(folder);
    return;
  }

  mkdirSync(join(copyDir, folder));
  for (const entry of readdirSync(join(projectDir, folder), { withFileTypes: true })) {
    const name = join(folder, entry.name);
    if (entry.isSymbolicLink()) {
      const target = resolve(entry.parentPath, readlinkSync(join(projectDir, name)));
      link(name, target.startsWith(`${projectDir}/`) ? relative(entry.parentPath, target) : target);
    } else if (entry.isDirectory() && /^(@|\.bin$)/.test(entry.name)) linkDependency(name, places);
    else if (!CACHE.test(entry.name)) link(name);
  }
}
