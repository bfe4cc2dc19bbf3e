export interface DiffLine {
  /** The line's place in the patch. */
  index: number;
  kind: "added" | "removed" | "context" | "hunk" | "meta";
  text: string;
  /** In the old file if the line was removed, else in the new one. */
  number?: number;
}

export interface DiffFile {
  index: number;
  name: string;
  lines: DiffLine[];
}

const KINDS: Record<string, DiffLine["kind"]> = { "+": "added", "-": "removed", " ": "context" };
const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const NAME = /^(?:diff --git .* "?b\/|\+\+\+ "?(?:b\/)?(?!\/dev\/null))(.*?)"?\t?$/;
const HEADER = /^(diff --git|index|---|\+\+\+) /;

/**
 * Splits a unified diff into files and numbered lines. People approve what this shows, so unlike a
 * patch parser it refuses nothing and drops nothing but the headers that name a file.
 */
export function parseDiff(patch: string): DiffFile[] {
  const files: DiffFile[] = [];
  let old = { next: 0, end: 0 };
  let now = { next: 0, end: 0 };

  for (const [index, text] of patch.replace(/\n$/, "").split("\n").entries()) {
    const kind = old.next < old.end || now.next < now.end ? KINDS[text[0] ?? " "] : undefined;
    let file = files.at(-1);
    const opensPlainFile = !kind && text.startsWith("--- ") && file?.lines.at(-1)?.number;
    if (!file || text.startsWith("diff --git ") || opensPlainFile) {
      file = { index, name: "Changes", lines: [] };
      files.push(file);
    }

    const hunk = HUNK.exec(text);
    if (kind) {
      file.lines.push({ index, kind, text, number: kind === "removed" ? old.next : now.next });
      if (kind !== "added") old.next++;
      if (kind !== "removed") now.next++;
    } else if (hunk) {
      old = { next: Number(hunk[1]), end: Number(hunk[1]) + Number(hunk[2] ?? 1) };
      now = { next: Number(hunk[3]), end: Number(hunk[3]) + Number(hunk[4] ?? 1) };
      file.lines.push({ index, kind: "hunk", text });
    } else if (HEADER.test(text)) file.name = NAME.exec(text)?.[1] ?? file.name;
    else file.lines.push({ index, kind: "meta", text });
  }
  return files;
}
