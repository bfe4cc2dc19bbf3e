/** The `researcher` section of `pnpm bench`. Prints one `[label, value]` of JSON per line. */
import { once } from "node:events";
import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { openDocuments, openPages, readPage, searchDocuments } from "../src/tools/index.ts";

/** One of 100,000 words, of which the first are far more common, as in prose. */
const word = (): string => `w${Math.floor(100_000 ** Math.random()).toString(36)}ord`;
const words = (count: number): string => Array.from({ length: count }, word).join(" ");

function repeat(chars: number, piece: () => string): string {
  let text = "";
  while (text.length < chars) text += piece();
  return text;
}

const print = (label: string, value: number | number[]): void =>
  console.log(JSON.stringify([label, value]));

/** Resolves to the longest time for which this thread, the supervisor's in a server, stood still. */
async function time(label: string, count: number, work: () => Promise<unknown>): Promise<number> {
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  // The monitor sees a stall only between two of its ticks.
  await setTimeout(5);
  const samples: number[] = [];
  while (samples.length < count) {
    const began = performance.now();
    await work();
    samples.push(performance.now() - began);
  }
  await setTimeout(5);
  stalls.disable();
  print(label, count === 1 ? Number(samples[0]) : samples);
  return stalls.max / 1e6;
}

for (const megabytes of [1, 50]) {
  using folder = mkdtempDisposableSync(join(tmpdir(), "sidework-bench-"));
  for (let index = 0; index < megabytes * 40; index++) {
    const parent = join(folder.path, `topic-${index % 40}`);
    mkdirSync(parent, { recursive: true });
    const text = repeat(25_000, () => `## ${words(3)}\n\n${words(90)}.\n\n`);
    writeFileSync(join(parent, `note-${index}.md`), text);
  }
  const tool = searchDocuments(openDocuments(folder.path));
  const search = () => tool.invoke({ query: words(4) });
  const size = `${megabytes} MB in ${(megabytes * 40).toLocaleString("en")} documents`;
  const stall = await time(`${size}: the first search, which indexes`, 1, search);
  print(`${size}: longest stall while indexing`, stall);
  await time(`${size}: a search`, 40, search);
}

const section = (): string =>
  `<h2>${words(3)}</h2><p>${words(60)} <a href="/${word()}">${word()}</a></p>` +
  `<table><tr><th>${word()}<th>${word()}<tr><td>${word()}<td>${word()}</table>`;

for (const kilobytes of [20, 1000]) {
  const html = `<!doctype html><title>Page</title><article>${repeat(kilobytes * 1000, section)}</article>`;
  await using site = createServer((_request, response) =>
    response.writeHead(200, { "content-type": "text/html", connection: "close" }).end(html),
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(site.address() as AddressInfo).port}/`;
  const tool = readPage(openPages({ allowedHosts: ["127.0.0.1"] }));
  const size = `a page of ${kilobytes.toLocaleString("en")} KB`;
  const stall = await time(`${size}: read`, 5, () => tool.invoke({ url }));
  print(`${size}: longest stall while reading`, stall);
}
