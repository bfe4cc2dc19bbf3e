import { decodeBuffer } from "encoding-sniffer";
import type { RawSource } from "./extract-text.ts";

export default async function extract(source: RawSource): Promise<string> {
  const text = await { html: readHtml, pdf: readPdf, text: decode }[source.format](source);
  return text.replace(/\r\n?/g, "\n").normalize().trim();
}

function decode({ bytes, charset, format }: RawSource): string {
  const text = decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), {
    // Only in HTML does a <meta charset> speak of the file that it stands in.
    transportLayerEncodingLabel: charset ?? (format === "html" ? undefined : "utf-8"),
    defaultEncoding: "utf-8",
  });
  if (text.includes("\0")) throw new Error("it has NUL bytes; save it as UTF-8 text");
  return text;
}

async function readHtml(source: RawSource): Promise<string> {
  const { htmlToMarkdown } = await import("./html-to-markdown.ts");
  return htmlToMarkdown(decode(source), source.url);
}

async function readPdf({ bytes }: RawSource): Promise<string> {
  const { extractText, getDocumentProxy } = await import("unpdf");
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 }).catch((error) => {
    // PDF.js's own errors lose their message on the way out of a thread.
    throw new Error(error.message);
  });
  try {
    const text = (await extractText(pdf)).text.join("\n\n");
    if (!text.trim()) throw new Error("the PDF holds no text; a scan needs OCR first");
    return text;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
