/** Retakes docs/console.png: the demo's first example, at the moment when it asks for approval. */
import { join } from "node:path";
import { EXAMPLE_PROMPTS } from "@sidework/models/examples";
import { repoRoot, startServer } from "@sidework/testing";
import { launchBrowser } from "../test/browser.ts";

await using browser = await launchBrowser();
const server = await startServer({ kind: "start" });
try {
  const viewport = { width: 1360, height: 900 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5 });
  await page.goto(server.url);
  await page.getByRole("button", { name: EXAMPLE_PROMPTS[0] }).click();
  await page.getByRole("button", { name: "Approve" }).waitFor();
  await page.getByRole("log").getByRole("link", { name: "report.md" }).first().waitFor();
  await page.getByRole("log").and(page.locator("[aria-busy=false]")).waitFor();
  await page.screenshot({ path: join(repoRoot, "docs/console.png") });
} finally {
  await server.stop();
}
