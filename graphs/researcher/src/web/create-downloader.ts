import { lookup } from "node:dns/promises";
import { MIMEType } from "node:util";
import { Agent, fetch, type Response } from "undici";
import { assertFits, type RawSource } from "../text/extract-text.ts";
import { reasonOf } from "../text/reason-of.ts";
import {
  assertPublic,
  assertPublicLiteral,
  checkedLookup,
  isAllowed,
  type Resolver,
} from "./address-guard.ts";
import { USER_AGENT } from "./user-agent.ts";

const MAX_REDIRECTS = 5;
const HEADERS = { "user-agent": USER_AGENT, accept: "text/html, application/pdf, */*;q=0.8" };

export interface DownloadOptions {
  /** Private or local hosts that may be read, as `name` or `name:port`. */
  allowedHosts?: string[];
  resolve?: Resolver;
  maxMb?: number;
  timeoutSeconds?: number;
}

export type Downloader = (url: URL, signal?: AbortSignal) => Promise<RawSource & { url: string }>;

/** Downloads from public addresses only, and checks each redirect like the first request. */
export function createDownloader({
  allowedHosts = [],
  resolve = (hostname) => lookup(hostname, { all: true }),
  maxMb = 20,
  timeoutSeconds = 30,
}: DownloadOptions): Downloader {
  // With autoSelectFamily a socket always asks for the list of addresses that our lookup gives.
  const createAgent = (check?: typeof assertPublic): Agent =>
    new Agent({ connect: { lookup: checkedLookup(resolve, check), autoSelectFamily: true } });
  const [guarded, unguarded] = [createAgent(assertPublic), createAgent()];

  async function request(url: URL, signal: AbortSignal): Promise<Response> {
    if (!/^https?:$/.test(url.protocol)) throw new Error("only http and https can be read");
    const dispatcher = isAllowed(url, allowedHosts) ? unguarded : guarded;
    if (dispatcher === guarded) assertPublicLiteral(url);
    return fetch(url, { dispatcher, signal, headers: HEADERS, redirect: "manual" });
  }

  async function follow(start: URL, signal: AbortSignal): Promise<Response> {
    let response = await request(start, signal);
    for (let redirects = 0; ; redirects++) {
      const location = response.headers.get("location");
      if (!location || response.status < 300 || response.status > 399) return response;
      if (redirects === MAX_REDIRECTS) throw new Error(`it redirects over ${MAX_REDIRECTS} times`);
      await response.body?.cancel();
      // Header values arrive as Latin-1, while servers send addresses in UTF-8.
      const next = new URL(Buffer.from(location, "latin1").toString(), response.url);
      response = await request(next, signal).catch((cause) => {
        throw new Error(`it redirects to ${next}: ${reasonOf(cause)}`, { cause });
      });
    }
  }

  return async (url, signal) => {
    const timeout = AbortSignal.timeout(timeoutSeconds * 1000);
    const done = new AbortController();
    try {
      const response = await follow(
        url,
        AbortSignal.any([timeout, done.signal, signal ?? timeout]),
      );
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return { url: response.url, ...typeOf(response), bytes: await readBody(response, maxMb) };
    } catch (cause) {
      if (!timeout.aborted) throw cause;
      throw new Error(`it took more than ${timeoutSeconds} s`, { cause });
    } finally {
      // Hangs up on a body that was refused unread.
      done.abort();
    }
  };
}

function typeOf({ headers, url }: Response): Pick<RawSource, "format" | "charset"> {
  const { essence, params } = new MIMEType(headers.get("content-type") || "text/plain");
  const charset = params.get("charset") ?? undefined;
  const fileNames = `${new URL(url).pathname} ${headers.get("content-disposition")}`;
  if (/html/.test(essence)) return { format: "html", charset };
  if (/pdf$/.test(essence)) return { format: "pdf" };
  // File hosts serve everything under this type.
  if (/octet-stream$/.test(essence)) return { format: /\.pdf\b/i.test(fileNames) ? "pdf" : "text" };
  if (/^text\/|\b(json|xml|yaml|javascript)$/.test(essence)) return { format: "text", charset };
  throw new Error(`it is ${essence}, and only HTML, PDF and text can be read`);
}

/** Counts bytes after decompression. */
async function readBody({ body, headers }: Response, maxMb: number): Promise<Uint8Array> {
  assertFits(Number(headers.get("content-length")), maxMb);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    assertFits(size, maxMb);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
