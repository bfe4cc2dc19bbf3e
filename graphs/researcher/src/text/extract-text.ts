import { createPool } from "./create-pool.ts";

/** HTML takes by far the most time and memory for its size. */
const MAX_HTML_MB = 10;
const MAX_PARSE_SECONDS = 60;

export interface RawSource {
  format: "html" | "pdf" | "text";
  bytes: Uint8Array;
  /** From the Content-Type header. */
  charset?: string;
  /** What a page's relative links start from. */
  url?: string;
}

const parse = createPool<RawSource, string>(new URL("extract-text.worker.ts", import.meta.url), {
  maxThreads: 4,
  idleTimeout: 60_000,
  resourceLimits: { maxOldGenerationSizeMb: 1024 },
});

/**
 * Turns a page or file into Markdown or plain text, on a worker thread that is ended when `signal`
 * aborts or time runs out. An error's message is a reason that can follow the source's name.
 */
export async function extractText(source: RawSource, signal?: AbortSignal): Promise<string> {
  if (source.format === "html") assertFits(source.bytes.length, MAX_HTML_MB);
  const timeout = AbortSignal.timeout(MAX_PARSE_SECONDS * 1000);
  try {
    return await parse(source, signal ? AbortSignal.any([signal, timeout]) : timeout);
  } catch (cause) {
    if (!timeout.aborted) throw cause;
    throw new Error(`parsing it took more than ${MAX_PARSE_SECONDS} s`, { cause });
  }
}

export function assertFits(bytes: number, maxMb: number): void {
  if (bytes > maxMb * 2 ** 20) throw new Error(`it is larger than ${maxMb} MB`);
}
