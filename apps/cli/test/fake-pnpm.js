#!/usr/bin/env node
// All of pnpm that a copy of the checkout needs: it runs scripts, and installs nothing.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const [name, ...args] = process.argv.slice(process.argv[2] === "run" ? 3 : 2);
if (name !== "install") {
  const script = JSON.parse(readFileSync("package.json", "utf8")).scripts[name];
  const command = `PATH="$PWD/node_modules/.bin:$PATH"; ${script} "$@"`;
  process.exitCode =
    spawnSync("sh", ["-c", command, "sh", ...args], { stdio: "inherit" }).status ?? 1;
}
