import { registerHooks } from "node:module";

const LOADERS = /langgraph-api\/dist\/(graph\/load\.utils|auth\/index|http\/custom)\.mjs$/;

/**
 * Gives each graph, the auth and the HTTP app a copy of this repository's modules, so that they
 * share no memory, as if each ran in another process.
 */
export function separateGraphs(): void {
  let copies = 0;
  registerHooks({
    resolve(specifier, context, next) {
      const resolved = next(specifier, context);
      const { parentURL = "" } = context;
      if (!resolved.url.startsWith("file:") || resolved.url.includes("/node_modules/")) {
        return resolved;
      }
      const copy = LOADERS.test(parentURL) ? ++copies : parentURL.match(/\?copy=(\d+)$/)?.[1];
      return copy ? { ...resolved, url: `${resolved.url}?copy=${copy}` } : resolved;
    },
  });
}
