import { registerHooks } from "node:module";
import { importUpstream } from "./upstream.ts";

const MARK = "?second-worker";

/**
 * Loads every graph again, with its own copy of this repository's modules, and gives each graph's
 * runs to the two copies in turn. They share no memory, like two of the Platform's workers.
 */
export async function addSecondWorker(specs: Record<string, string>): Promise<void> {
  registerHooks({
    resolve(specifier, context, next) {
      const resolved = next(specifier, context);
      const { parentURL = "" } = context;
      const isOurs = resolved.url.startsWith("file:") && !resolved.url.includes("/node_modules/");
      const isSecond = parentURL.endsWith(MARK) || parentURL.endsWith("/graph/load.utils.mjs");
      return isOurs && isSecond ? { ...resolved, url: resolved.url + MARK } : resolved;
    },
  });

  const { GRAPHS } = await importUpstream("graph/load.mjs");
  const { resolveGraph } = await importUpstream("graph/load.utils.mjs");
  for (const [id, spec] of Object.entries(specs)) {
    const workers = [GRAPHS[id], (await resolveGraph(spec, { cwd: process.cwd() })).resolved];
    GRAPHS[id] = (config: unknown, runtime: { accessContext: string }) => {
      if (runtime.accessContext === "threads.create_run") workers.reverse();
      const [graph] = workers;
      return typeof graph === "function" ? graph(config, runtime) : graph;
    };
  }
}
