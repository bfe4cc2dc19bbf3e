import { TEST_SECRET, tokenFor } from "@sidework/testing";
import { expect, it } from "vitest";
import { download, say, seriousFindings } from "./open-page.ts";
import { setUp } from "./set-up.ts";

const stage = setUp("dev", { env: { AUTH_JWT_SECRET: TEST_SECRET } });

it("signs in under pnpm dev, delivers a report, and shows the next user none of it", async () => {
  const page = await stage.visit();
  const signIn = async (token) => {
    await page.getByLabel("Access token").fill(token);
    await page.keyboard.press("Enter");
  };
  await signIn("not.a.token");
  await page.getByText("That token is not valid").waitFor();
  expect(await seriousFindings(page)).toEqual([]);

  await signIn(` Bearer ${await tokenFor("ada")} `);
  await say(page, "start researcher: Study the tides");
  await page.getByText("Heard of: success.").waitFor();
  const address = page.url();
  await page.getByRole("log").getByRole("link", { name: "report.md" }).click();
  expect((await download(page)).text).toContain("# Tides");
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Sign out" }).click();
  await signIn(await tokenFor("bob"));
  await page.getByText("None yet.").waitFor();
  await page.goto(address);
  await page.getByText("No such conversation").waitFor();
});
