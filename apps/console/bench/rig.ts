import { rm } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { STREAMABLE } from "@sidework/tasks/protocol";
import { call, startModel, startServer, type TestServer } from "@sidework/testing";
import type { BrowserContext, Page } from "playwright-core";
import { launchBrowser } from "../test/browser.ts";
import { createCast, makeFolders } from "../test/cast.ts";

export type Row = [label: string, value: string];

export interface Rig {
  server: TestServer;
  /** A browser profile with an empty cache. */
  profile(): Promise<BrowserContext>;
  /** Begins a conversation with one of the cast's commands. */
  converse(text: string): Promise<string>;
  tell(conversationId: string, text: string): Promise<unknown>;
  open(context: BrowserContext, conversationId: string): Promise<Page>;
  /** Resolves, once a task whose brief holds "held" is at its last model call, to what answers it. */
  nextHeld(): Promise<() => void>;
  close(): Promise<void>;
}

const BUSY_STEP_MS = 2000;

/** `pnpm start` with a scripted model and a browser. A task whose brief holds "busy" never ends. */
export async function startRig(): Promise<Rig> {
  const cast = createCast();
  let held = Promise.withResolvers<() => void>();
  const model = await startModel(async (request) => {
    const brief = request.model === "supervisor" ? "" : (request.messages[0]?.content ?? "");
    if (brief.includes("busy")) {
      return setTimeout(BUSY_STEP_MS, call("ls", { path: `/${request.messages.length}` }));
    }
    const lastTurn = request.model === "coder" ? 3 : 1;
    if (brief.includes("held") && request.messages.length === lastTurn) {
      await new Promise<void>((answer) => held.resolve(answer));
    }
    return cast.script(request);
  });
  const folders = await makeFolders();
  const server = await startServer({ kind: "start", env: { ...model.env, ...folders.env } });
  const browser = await launchBrowser();
  // The first request builds the page.
  await fetch(`${server.url}/ui/`);

  const tell = (id: string, content: string) =>
    server.client.runs.create(id, "supervisor", {
      ...STREAMABLE,
      input: { messages: [{ type: "human", content }] },
    });

  return {
    server,
    tell,
    profile: () => browser.newContext({ viewport: { width: 1360, height: 820 } }),
    async converse(text) {
      const { thread_id } = await server.client.threads.create({ metadata: { title: "Bench" } });
      await tell(thread_id, text);
      return thread_id;
    },
    async open(context, id) {
      const page = await context.newPage();
      await page.goto(`${server.url}/ui/c/${id}`);
      await page.locator(".bubble").first().waitFor();
      return page;
    },
    nextHeld: () => held.promise.finally(() => (held = Promise.withResolvers())),
    async close() {
      await Promise.all([browser.close(), server.stop()]);
      model.close();
      await rm(folders.root, { recursive: true });
    },
  };
}
