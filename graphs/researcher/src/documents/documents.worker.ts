import { isUtf8 } from "node:buffer";
import { readFileSync, type Stats } from "node:fs";
import { posix } from "node:path";
import { assertFits, extractText } from "../text/extract-text.ts";
import { reasonOf } from "../text/reason-of.ts";
import type { Excerpt } from "../tools/excerpts.ts";
import { addDocument, findPassages, inBatch, readPart, removeDocument } from "./passage-index.ts";
import { type DocumentFile, isUnchanged, type Scan, scanFolder } from "./scan-folder.ts";

export type Job = { folder: string } & ({ query: string } | { path: string; part: number });

export interface Findings {
  excerpts: Excerpt[];
  /** The files that were left out or read in part, each with its reason. */
  problems: [path: string, reason: string][];
}

const MAX_FILE_MB = 50;
const GARBLED = "some characters are unreadable; save it as UTF-8";

const indexed = new Map<string, { stats: Stats; problem?: string }>();

/** Brings the index up to date with the folder, then answers from it. */
export default async function answer(job: Job): Promise<Findings> {
  const scan = scanFolder(job.folder);
  await inBatch(() => refresh(scan));
  if ("query" in job) return { excerpts: findPassages(job.query), problems: [...scan.problems] };

  const path = findPath(job.path, [...scan.files.keys(), ...scan.problems.keys()]);
  const problem = scan.problems.get(path);
  if (problem && problem !== GARBLED) throw new Error(problem);
  return { excerpts: [readPart(path, job.part)], problems: problem ? [[path, problem]] : [] };
}

async function refresh({ files, problems }: Scan): Promise<void> {
  for (const [path, { stats }] of indexed) {
    if (isUnchanged(stats, files.get(path)?.stats)) continue;
    removeDocument(path);
    indexed.delete(path);
  }
  const queue = files.entries().filter(([path]) => !indexed.has(path));
  const work = async (): Promise<void> => {
    for (const [path, file] of queue) {
      indexed.set(path, { stats: file.stats, problem: await add(path, file).catch(reasonOf) });
    }
  };
  // One file is parsed while another is indexed.
  await Promise.all([work(), work()]);
  for (const [path, { problem }] of indexed) if (problem) problems.set(path, problem);
}

async function add(
  path: string,
  { file, format, stats }: DocumentFile,
): Promise<string | undefined> {
  assertFits(stats.size, MAX_FILE_MB);
  const bytes = readFileSync(file);
  const text = await extractText({ format, bytes });
  addDocument(path, text);
  return format !== "pdf" && text.includes("\ufffd") && !isUtf8(bytes) ? GARBLED : undefined;
}

/** Only what the scan found can be read, so no path leads out of the folder. */
function findPath(wanted: string, paths: string[]): string {
  const fold = (path: string): string => posix.join("/", path).normalize().toLowerCase();
  const folded = fold(wanted);
  const path = paths.includes(wanted) ? wanted : paths.find((known) => fold(known) === folded);
  if (path) return path;
  throw new Error("there is no such document; use a source that search_documents gave");
}
