/** `pnpm gen`: turbo's generators. They run at the repository's root. */
import { execSync } from "node:child_process";
import { existsSync, globSync, rmSync } from "node:fs";
import type { PlopTypes } from "@turbo/gen";
import { isRegistered, REGISTRIES, register, unregister } from "./registry.ts";

function checkNewName(name: string): true | string {
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name)) {
    return "Use lower-case letters, digits and hyphens, as in fact-checker.";
  }
  const isTaken = isRegistered(name) || globSync(`{apps,graphs,packages}/${name}/package.json`)[0];
  return isTaken ? `The name ${name} is taken.` : true;
}

function settle(...paths: string[]): string {
  execSync(`node_modules/.bin/biome check --write ${[...REGISTRIES, ...paths].join(" ")}`);
  try {
    execSync("pnpm install --no-frozen-lockfile --prefer-offline", { stdio: "inherit" });
  } catch (cause) {
    throw new Error('The files are done, but "pnpm install" failed: run it again', { cause });
  }
  return `Updated ${REGISTRIES.join(", ")} and the lockfile`;
}

export default function generators(plop: PlopTypes.NodePlopAPI): void {
  plop.setHelper("templateText", (text: string) => text.replace(/[`\\]|\$(?=\{)/g, "\\$&"));

  plop.setGenerator("subagent", {
    description: "Add a subagent with a graph of its own",
    prompts: [
      { type: "input", name: "name", message: "Its name:", validate: checkNewName },
      {
        type: "input",
        name: "description",
        message: "What it does (the supervisor chooses by this):",
        validate: (text: string) => text.trim() !== "" || "Say what it does, in one sentence.",
      },
    ],
    actions: [
      {
        type: "addMany",
        base: "subagent",
        templateFiles: "subagent/**/*.hbs",
        destination: "{{turbo.paths.root}}/graphs/{{name}}",
      },
      ({ name, description }) => {
        register(name, description);
        return settle(`graphs/${name}`);
      },
    ],
  });

  plop.setGenerator("remove", {
    description: "Remove a subagent and delete its folder",
    prompts: [
      {
        type: "input",
        name: "name",
        message: "The subagent whose folder under graphs/ is to be deleted:",
        validate: (name: string) =>
          (/^[\w-]+$/.test(name) && existsSync(`graphs/${name}`)) || `There is no graphs/${name}.`,
      },
    ],
    actions: [
      ({ name }) => {
        unregister(name);
        rmSync(`graphs/${name}`, { recursive: true });
        return settle();
      },
    ],
  });
}
