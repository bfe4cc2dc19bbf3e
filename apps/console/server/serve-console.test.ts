import { cp, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, it, onTestFinished } from "vitest";
import { serveConsole } from "./serve-console.ts";

const app = serveConsole({ demo: true, multiUser: false });

it("leads to the page, which names its modes and allows only its own scripts", async () => {
  expect((await app.request("/")).headers.get("location")).toBe("/ui/");
  const page = await app.request("/ui/c/any-conversation");
  expect(await page.text()).toContain('data-modes="demo"');
  expect(page.headers.get("content-security-policy")).toMatch(
    /default-src 'none'; script-src 'self';/,
  );
  expect((await app.request("/ui/assets/..%2Findex.html")).status).toBe(404);
});

it("sends under 250 KB of gzipped script on first load", async () => {
  const scripts = (await (await app.request("/ui/")).text()).match(/\/ui\/assets\/[^"]+\.js/g);
  let bytes = 0;
  for (const path of scripts) {
    const body = await (
      await app.request(path, { headers: { "accept-encoding": "gzip" } })
    ).bytes();
    expect(gunzipSync(body).length).toBeGreaterThan(body.length);
    bytes += body.length;
  }
  expect(bytes).toBeLessThan(250_000);
});

it("builds again when a source changes, and after a build that failed", async () => {
  const root = await mkdtemp(join(tmpdir(), "sidework-build-"));
  onTestFinished(() => rm(root, { recursive: true }));
  await cp(import.meta.dirname, join(root, "server"), { recursive: true });
  await symlink(resolve(import.meta.dirname, "../node_modules"), join(root, "node_modules"));
  await writeFile(join(root, "package.json"), '{ "type": "module" }');
  await writeFile(join(root, "index.html"), '<script type="module" src="/src/main.ts"></script>');
  await mkdir(join(root, "src"));
  const { loadBuild } = await import(join(root, "server/load-build.ts"));
  const buildOf = async (source) => {
    await writeFile(join(root, "src/main.ts"), source);
    return Object.values(await loadBuild())
      .map(atob)
      .join();
  };

  expect(await buildOf("alert('first')")).toContain("first");
  await expect(buildOf("alert(")).rejects.toThrow("main.ts");
  expect(await buildOf("alert('second')")).toContain("second");
  expect(JSON.parse(await readFile(join(root, "dist/build.json"), "utf8")).build).toEqual(
    await loadBuild(),
  );
});
