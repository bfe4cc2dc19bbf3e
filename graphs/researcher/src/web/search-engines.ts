import { decodeHTML } from "entities/decode";
import { z } from "zod";
import type { env } from "../env.ts";
import { USER_AGENT } from "./user-agent.ts";

export const MAX_RESULTS = 8;

const resultSchema = z.object({
  title: z.string(),
  url: z.string(),
  content: z.string().nullish(),
});

export interface SearchEngine {
  name: string;
  search(query: string, signal: AbortSignal): Promise<z.infer<typeof resultSchema>[]>;
}

export function chooseEngine(settings: typeof env): SearchEngine {
  if (settings.TAVILY_API_KEY) return tavily(settings.TAVILY_URL, settings.TAVILY_API_KEY);
  return settings.SEARXNG_URL ? searxng(settings.SEARXNG_URL) : wikipedia(settings.WIKIPEDIA_URL);
}

export function tavily(baseUrl: string, apiKey: string): SearchEngine {
  const schema = z.object({ results: z.array(resultSchema) });
  return {
    name: "Tavily",
    async search(query, signal) {
      const response = await fetch(endpoint(baseUrl, "search"), {
        method: "POST",
        headers: { authorization: `Bearer ${apiKey}`, "content-type": "application/json" },
        body: JSON.stringify({ query, max_results: MAX_RESULTS }),
        signal,
      });
      return (await parse(response, schema, "TAVILY_API_KEY and its plan's limits")).results;
    },
  };
}

export function searxng(baseUrl: string): SearchEngine {
  const schema = z.object({
    results: z.array(resultSchema),
    unresponsive_engines: z.array(z.array(z.unknown())).default([]),
  });
  return {
    name: "SearXNG",
    async search(q, signal) {
      const response = await fetch(endpoint(baseUrl, "search", { q, format: "json" }), { signal });
      const body = await parse(response, schema, "SEARXNG_URL, and that search.formats has json");
      const failures = body.unresponsive_engines.map((failure) => failure.join(": "));
      if (body.results.length > 0 || failures.length === 0) return body.results;
      throw new Error(`its engines did not answer (${failures.join(", ")})`);
    },
  };
}

export function wikipedia(baseUrl: string): SearchEngine {
  const hit = z.object({ title: z.string(), snippet: z.string() });
  const schema = z.union([
    z.object({ query: z.object({ search: z.array(hit) }) }),
    z.object({ error: z.object({ info: z.string() }) }),
  ]);
  const params = { action: "query", list: "search", format: "json", srlimit: `${MAX_RESULTS}` };
  return {
    name: "Wikipedia",
    async search(srsearch, signal) {
      const url = endpoint(baseUrl, "w/api.php", { ...params, srsearch });
      const response = await fetch(url, { headers: { "user-agent": USER_AGENT }, signal });
      const body = await parse(response, schema, "WIKIPEDIA_URL");
      if ("error" in body) throw new Error(body.error.info);
      return body.query.search.map(({ title, snippet }) => ({
        title,
        url: endpoint(baseUrl, `wiki/${encodeURIComponent(title.replaceAll(" ", "_"))}`).href,
        content: decodeHTML(snippet.replace(/<\/?span[^>]*>/g, "")),
      }));
    },
  };
}

/** Keeps the base's own path, for an engine behind a proxy. */
function endpoint(baseUrl: string, path: string, params: Record<string, string> = {}): URL {
  const url = new URL(path, baseUrl.replace(/\/*$/, "/"));
  url.search = new URLSearchParams(params).toString();
  return url;
}

async function parse<Body>(
  response: Response,
  schema: z.ZodType<Body>,
  settings: string,
): Promise<Body> {
  const body = schema.safeParse(await response.json().catch(() => undefined));
  if (response.ok && body.success) return body.data;
  const answer = response.ok ? "with no list of results" : response.status;
  throw new Error(`it answered ${answer}; check ${settings}`);
}
