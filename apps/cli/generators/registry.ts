/** Edits the files that list the subagents. Biome puts their layout right afterwards. */
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import type TypeScript from "typescript";

// Imported, it would be bundled with this file on every run, which takes seconds.
const ts: typeof TypeScript = createRequire(resolve("package.json"))("typescript");

const CONFIG = "langgraph.json";
const TEAM = "apps/supervisor/src/team.ts";
const MANIFEST = "apps/supervisor/package.json";

export const REGISTRIES = [CONFIG, TEAM, MANIFEST];

type Json = Record<string, Record<string, string>>;

const read = (file: string): string => new TextDecoder().decode(readFileSync(file));

function editJson(file: string, edit: (json: Json) => void): void {
  const json = JSON.parse(read(file));
  edit(json);
  writeFileSync(file, `${JSON.stringify(json, null, 2)}\n`);
}

function readTeam(): { source: TypeScript.SourceFile; list: TypeScript.ArrayLiteralExpression } {
  const source = ts.createSourceFile(TEAM, read(TEAM), ts.ScriptTarget.Latest, true);
  const list = source.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => [...declarationList.declarations])
    .find(({ name }) => name.getText() === "subagents")?.initializer;
  if (list && ts.isArrayLiteralExpression(list)) return { source, list };
  throw new Error(`${TEAM} must have \`const subagents = [...]\` for the generator to edit`);
}

const hasField = (entry: TypeScript.Node, field: string, value: string): boolean =>
  ts.isObjectLiteralExpression(entry) &&
  entry.properties
    .filter(ts.isPropertyAssignment)
    .some(
      (one) => one.name.getText() === field && one.initializer.getText().slice(1, -1) === value,
    );

export const isRegistered = (name: string): boolean =>
  Object.hasOwn(JSON.parse(read(CONFIG)).graphs, name) ||
  readTeam().list.elements.some((entry) => hasField(entry, "name", name));

export function register(name: string, description: string): void {
  const { source, list } = readTeam();
  const { elements } = list;
  const comma = elements.length > 0 && !elements.hasTrailingComma ? "," : "";
  const entry = `\n{\nname: "${name}", graphId: "${name}", description: ${JSON.stringify(description)} },`;
  const { text } = source;
  writeFileSync(TEAM, text.slice(0, elements.end) + comma + entry + text.slice(elements.end));
  editJson(CONFIG, (config) => {
    config.graphs = { ...config.graphs, [name]: `./graphs/${name}/src/index.ts:graph` };
  });
}

/** Takes out the graph, its entries in the team and what the team imports from its package. */
export function unregister(name: string): void {
  const { source, list } = readTeam();
  const imports = source.statements
    .filter(ts.isImportDeclaration)
    .filter(({ moduleSpecifier }) =>
      RegExp(`^.@sidework/${name}[/"']`).test(moduleSpecifier.getText()),
    );
  const entries = list.elements.filter((entry) => hasField(entry, "graphId", name));
  let { text } = source;
  for (const node of [...imports, ...entries].reverse()) {
    const start = ts.isImportDeclaration(node) ? node.getStart() : node.pos;
    text = text.slice(0, start) + text.slice(node.end).replace(/^(,|\r?\n)/, "");
  }
  writeFileSync(TEAM, text);
  editJson(CONFIG, ({ graphs }) => delete graphs?.[name]);
  editJson(MANIFEST, ({ dependencies }) => delete dependencies?.[`@sidework/${name}`]);
}
