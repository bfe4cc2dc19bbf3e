/** Retakes docs/console.png: the demo, with one task waiting for approval and one at work. */
import { join } from "node:path";
import { repoRoot, startServer } from "@sidework/testing";
import { launchBrowser } from "../test/browser.ts";
import { say } from "../test/open-page.ts";

await using browser = await launchBrowser();
const server = await startServer({ kind: "start" });
try {
  const viewport = { width: 1440, height: 1010 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5 });
  await page.goto(server.url);
  await say(page, "Fix the failing test in the project.");
  await page.getByText("is waiting for you").waitFor();
  await say(page, "Find out what the documents say about choosing a model.");
  await page.getByText("I started the researcher").waitFor();
  await page.getByRole("log").and(page.locator("[aria-busy=false]")).waitFor();
  await page.getByText("Running", { exact: true }).waitFor();
  await page.screenshot({ path: join(repoRoot, "docs/console.png") });
} finally {
  await server.stop();
}
