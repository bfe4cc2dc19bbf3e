import { LRUCache } from "lru-cache";
import { extractText } from "../text/extract-text.ts";
import { splitText } from "../text/split-text.ts";
import type { Excerpt } from "../tools/excerpts.ts";
import { type DownloadOptions, download } from "./download.ts";

const PART_CHARS = 16_000;

interface Page {
  /** Where the redirects ended. */
  url: string;
  parts: string[];
}

export interface Pages {
  /** Part 1 is always fetched anew; later parts come from that same copy for ten minutes. */
  read(url: string, part: number, signal?: AbortSignal): Promise<Excerpt>;
}

export function openPages(options: DownloadOptions = {}): Pages {
  const recent = new LRUCache<string, Page>({
    ttl: 600_000,
    maxSize: 4000,
    sizeCalculation: ({ parts }) => parts.length,
  });

  async function load(url: string, signal?: AbortSignal): Promise<Page> {
    const source = await download(new URL(url), { ...options, signal });
    const text = await extractText(source, signal);
    if (!text) throw new Error("it has no text; it may need JavaScript or a login");
    const page = { url: source.url, parts: splitText(text, PART_CHARS) };
    recent.set(url, page).set(page.url, page);
    return page;
  }

  return {
    async read(url, part, signal) {
      const page = (part > 1 && recent.get(url)) || (await load(url, signal));
      const text = page.parts[part - 1];
      if (text === undefined) throw new Error(`its last part is ${page.parts.length}`);
      return { source: page.url, alias: url, part, parts: page.parts.length, text };
    },
  };
}
