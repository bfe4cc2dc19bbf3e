import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { baseEnv, repoRoot } from "@sidework/testing";
import { run } from "./run.ts";

const LEFT_OUT = /^(\.git|\.env|\.pnpm|\.sidework|\.langgraph_api|\.turbo|\.vite.*|dist)$/;

/**
 * A working copy of this checkout that shares its installed libraries. A real `pnpm install` would
 * ask the registry and rewrite those, so pnpm is a stand-in here, and `link` installs a new package.
 */
export function copyCheckout() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "sidework gen ")));
  const root = join(folder, "checkout");
  const filter = (path) => !LEFT_OUT.test(basename(path));
  cpSync(repoRoot, root, { recursive: true, verbatimSymlinks: true, filter });
  symlinkSync(join(repoRoot, "node_modules/.pnpm"), join(root, "node_modules/.pnpm"));

  symlinkSync(join(import.meta.dirname, "fake-pnpm.js"), join(folder, "pnpm"));
  const env = {
    PATH: [folder, join(root, "node_modules/.bin"), baseEnv.PATH].join(":"),
    // The generator looks for a newer version of itself.
    npm_config_registry: "file:///",
  };

  function link(workspace) {
    const { dependencies } = JSON.parse(
      readFileSync(join(root, workspace, "package.json"), "utf8"),
    );
    const installs = globSync("{apps,packages}/*/node_modules", { cwd: root });
    for (const name of Object.keys(dependencies)) {
      const path = join(root, workspace, "node_modules", name);
      mkdirSync(dirname(path), { recursive: true });
      symlinkSync(installs.map((install) => join(root, install, name)).find(existsSync), path);
    }
  }
  return { folder, root, link, pnpm: (...args) => run("pnpm", args, { cwd: root, env }) };
}
