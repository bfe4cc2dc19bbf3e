/** Takes the place of `http.app`, where it sees every request before the server's own routes. */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Hono } from "hono";
import { addSecondWorker } from "./second-worker.ts";

export const app = new Hono();

app.on("POST", ["/runs/*", "/threads/:id/runs/*"], async (c, next) => {
  const body = await c.req.raw
    .clone()
    .json()
    .catch(() => undefined);
  const { context, config } = Object(body);
  if ([context, config?.configurable].every((part) => Object.keys(part ?? {}).length > 0)) {
    return c.json({ detail: "A run takes configurable or context, not both." }, 400);
  }

  await next();
  // A busy thread's refusal is the only 422 of these routes.
  if (c.res.status === 422) c.res = new Response(c.res.body, { status: 409 });
});

// Newest first, and `limit` is a count.
app.get("/threads/:id/runs", async (c, next) => {
  const url = new URL(c.req.url);
  const { limit = 10, offset = 0 } = c.req.query();
  url.searchParams.set("limit", "1000000");
  url.searchParams.delete("offset");
  c.req.raw = new Request(url, { headers: c.req.raw.headers });

  await next();
  if (!c.res.ok) return;
  const runs = (await c.res.json()) as unknown[];
  c.res = Response.json(runs.reverse().slice(+offset, +offset + +limit));
});

// A thread keeps its values after a cancel.
app.get("/threads/:id", async (c, next) => {
  await next();
  if (!c.res.ok) return;
  const thread = Object(await c.res.clone().json());
  if (thread.values || thread.status === "busy") return;
  const state = await fetch(`${c.req.url}/state`, { headers: c.req.raw.headers });
  if (state.ok) c.res = Response.json({ ...thread, values: Object(await state.json()).values });
});

// The server imports this file after its graphs, and before it listens.
const { graphs, http } = JSON.parse(readFileSync("langgraph.json", "utf8"));
await addSecondWorker(graphs);
if (http.replacedApp) {
  const [file, name] = http.replacedApp.split(":");
  app.route("/", (await import(pathToFileURL(file).href))[name]);
}
