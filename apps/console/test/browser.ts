import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { baseEnv } from "@sidework/testing";
import { type Browser, chromium } from "playwright-core";

export const chromiumPath: string | undefined = (baseEnv.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  )
  .find((path) => existsSync(path));

export function launchBrowser(): Promise<Browser> {
  if (!chromiumPath) throw new Error("There is no chromium on PATH. Install it and try again.");
  return chromium.launch({ executablePath: chromiumPath });
}
