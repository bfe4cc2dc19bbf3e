/**
 * Replaces text in a file and leaves every other byte alone, so that a BOM, CRLF or another encoding
 * survives an edit. The model sees and writes plain line feeds.
 */
export function replaceText(
  file: Buffer,
  from: string,
  to: string,
  all: boolean,
): { result: Buffer; occurrences: number } {
  if (from === "" && file.length > 0) throw new Error("old_string must not be empty.");
  if (from === "") return { result: Buffer.from(to), occurrences: 1 };

  const content = file.toString("latin1");
  const lineEnds = content.includes("\r\n") ? ["\r\n", "\n"] : ["\n"];
  for (const lineEnd of lineEnds) {
    const asBytes = (text: string): string =>
      Buffer.from(text.replace(/\r?\n/g, lineEnd)).toString("latin1");
    const parts = content.split(asBytes(from));
    const occurrences = parts.length - 1;
    if (occurrences === 0) continue;
    if (occurrences > 1 && !all) {
      throw new Error(
        `old_string occurs ${occurrences} times. Give more of it, or set replace_all.`,
      );
    }
    return { result: Buffer.from(parts.join(asBytes(to)), "latin1"), occurrences };
  }
  throw new Error("old_string is not in the file. Read the file and copy the text exactly.");
}
