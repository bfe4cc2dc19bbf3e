import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { extname, join, sep } from "node:path";
import type { RawSource } from "../text/extract-text.ts";

const FORMATS: Record<string, RawSource["format"]> = {
  ".md": "text",
  ".markdown": "text",
  ".mdx": "text",
  ".txt": "text",
  ".text": "text",
  ".rst": "text",
  ".adoc": "text",
  ".csv": "text",
  ".html": "html",
  ".htm": "html",
  ".xhtml": "html",
  ".pdf": "pdf",
};
/** People expect these to be searched, so they are named, not passed over like images. */
const OFFICE = /^\.(docx?|pptx?|xlsx?|od[tps]|rtf|epub|pages)$/;

export interface DocumentFile {
  file: string;
  format: RawSource["format"];
  stats: Stats;
}

/** ctime moves even when a copy keeps a file's size and modification time. */
export const isUnchanged = (a: Stats, b: Stats | undefined): boolean =>
  a.ctimeMs === b?.ctimeMs && a.mtimeMs === b.mtimeMs && a.size === b.size;

export interface Scan {
  /** By their path from the folder, with forward slashes. */
  files: Map<string, DocumentFile>;
  /** Why a path was left out. */
  problems: Map<string, string>;
}

/** Lists a folder's documents, without hidden names and node_modules. No link leads out of it. */
export function scanFolder(folder: string): Scan {
  const scan: Scan = { files: new Map(), problems: new Map() };
  const root = realpathSync(folder);

  function add(path: string, file: string, isLink: boolean): void {
    if (isLink && !join(realpathSync(file), sep).startsWith(join(root, sep))) {
      scan.problems.set(path, "it links to something outside the folder");
      return;
    }
    const extension = extname(path).toLowerCase();
    const format = FORMATS[extension];
    if (OFFICE.test(extension)) scan.problems.set(path, "save it as PDF, HTML or text");
    if (!format) return;
    const stats = statSync(file);
    if (stats.isFile()) scan.files.set(path, { file, format, stats });
  }

  function walk(directory: string, prefix: string): void {
    for (const entry of readdirSync(directory, { withFileTypes: true })) {
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      const [path, file] = [prefix + entry.name, directory + sep + entry.name];
      try {
        if (entry.isDirectory()) walk(file, `${path}/`);
        else add(path, file, entry.isSymbolicLink());
      } catch (error) {
        scan.problems.set(path, `it cannot be opened: ${(error as NodeJS.ErrnoException).code}`);
      }
    }
  }

  walk(root, "");
  return scan;
}
