import { access, realpath } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hostEnv } from "../env.ts";

const SYSTEM_PATH = "/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin";

/** The user's own Node with its npm, wherever a version manager put it. A shim does not count. */
async function nodePrefix(): Promise<string[]> {
  for (const folder of hostEnv.PATH.split(":")) {
    try {
      const prefix = dirname(dirname(await realpath(join(folder, "node"))));
      await access(join(prefix, "lib/node_modules"));
      return [prefix];
    } catch {
      // Not in this folder.
    }
  }
  return [];
}

export interface Toolchains {
  readPaths: string[];
  PATH: string;
}

/** What commands need from outside the system's folders. `extraPaths` are the user's choice. */
export async function toolchains(
  pythonPrefixes: string[],
  extraPaths: string[],
): Promise<Toolchains> {
  const node = await nodePrefix();
  const isSystem = (prefix: string): boolean => /^\/(usr(\/local)?)?$/.test(prefix);
  // Never a whole prefix: it may be ~/.local, or the home folder itself.
  const parts = [...new Set([...node, ...pythonPrefixes])]
    .filter((prefix) => !isSystem(prefix))
    .flatMap((prefix) => ["bin", "lib", "include"].map((part) => join(prefix, part)));
  const programs = [
    ...extraPaths.flatMap((path) => [join(path, "bin"), path]),
    ...node.filter((prefix) => !isSystem(prefix)).map((prefix) => join(prefix, "bin")),
  ];
  return { readPaths: [...parts, ...extraPaths], PATH: [...programs, SYSTEM_PATH].join(":") };
}
