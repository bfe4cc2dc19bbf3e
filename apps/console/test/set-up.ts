import { rm } from "node:fs/promises";
import { join } from "node:path";
import {
  isCi,
  type ScriptedModel,
  startModel,
  startServer,
  type TestServer,
} from "@sidework/testing";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterEach, beforeAll, beforeEach, expect } from "vitest";
import { chromiumPath, launchBrowser } from "./browser.ts";
import { createCast, makeFolders } from "./cast.ts";
import { openPage } from "./open-page.ts";

interface Stage {
  server: TestServer;
  model: ScriptedModel;
  projectDir: string;
  /** Lets "stream <gate>" go on. */
  openGate(gate: string): void;
  /** Opens the server's root in a browser profile of its own. */
  visit(options?: BrowserContextOptions): Promise<Page>;
  newTab(beside: Page, path: string): Promise<Page>;
}

/** One server, model and browser for a test file, ready when its tests run. A tab's problem fails its test. */
export function setUp(kind: "start" | "dev", options: Parameters<typeof startServer>[0]): Stage {
  const stage = {} as Stage;
  const missing = !chromiumPath && !isCi;
  beforeEach(({ skip }) => skip(missing, "There is no chromium on PATH."));
  if (missing) return stage;

  const problems: string[] = [];
  let browser: Browser;

  beforeAll(async () => {
    browser = await launchBrowser();
    const cast = createCast();
    const [model, folders] = await Promise.all([startModel(cast.script), makeFolders()]);
    const env = { ...model.env, ...folders.env, ...options?.env };
    const server = await startServer({ ...options, kind, env });
    Object.assign(stage, {
      server,
      model,
      projectDir: join(folders.root, "project"),
      openGate: cast.open,
      visit: async (options) => openPage(await browser.newContext(options), server.url, problems),
      newTab: (beside, path) =>
        openPage(beside.context(), new URL(path, server.url).href, problems),
    } satisfies Stage);
    return async () => {
      model.close();
      await Promise.all([server.stop(), browser.close()]);
      await rm(folders.root, { recursive: true });
    };
  });

  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(problems.splice(0)).toEqual([]);
  });
  return stage;
}
