/** A source that a report lists, or words that it quotes. `end` is where a mark would go. */
export interface Entry {
  number?: number;
  source: string;
  quotes: string[];
  end: number;
}
export interface Quotation {
  text: string;
  numbers: number[];
  /** Set off, or right before its citation: not just a word in quotation marks. */
  explicit: boolean;
  end: number;
}
/** `[1]`, `[1, 2]`, `[1-3]` or `[^1]` in the text. */
export interface Marker {
  numbers: number[];
  start: number;
  end: number;
}
export interface Citations {
  entries: Entry[];
  quotations: Quotation[];
  markers: Marker[];
}

const CODE = /^ *(```|~~~)[\s\S]*?^ *\1|`[^`\n]+`/gm;
const SOURCES_HEADING = /^[#* ]*(?:sources?|references|citations|bibliography)[*: ]*$/gim;
const NUMBERED = /^ *(?:[-*+] +)?\**\[\^?(\d{1,3})\]\**:? +/;
const LISTED = /^(?:(\d{1,3})[.)]|[-*+]) +/;
const MARKER = /\[\^?([1-9]\d{0,2}(?: *[,;–-] *[1-9]\d{0,2})*)\]/g;
const QUOTED =
  /(?<![a-z\d])"[^"]+"|“[^“”]+”|„[^„“”]+[“”]|«[^«»]+»|»[^«»]+«|「[^「」]+」|『[^『』]+』|‘(?:[^‘’]|’(?=[a-z]))+’(?![a-z])/gi;
/** A paragraph, list item, table row or block quotation, with the lines that it wraps onto. */
const BLOCK = /^>.*(?:\n>.*)*|^.*\S.*(?:\n(?! *(?:[-*+] |\d+[.)] |[|#]|\[\^?\d+\]:? |$)|>).+)*/gm;

export function parseCitations(markdown: string): Citations {
  const found: Citations = { entries: [], quotations: [], markers: [] };
  // Code is blanked, not cut, so that positions in the two texts agree.
  const prose = markdown.replace(CODE, (code) => code.replace(/./g, "_"));
  const heading = [...prose.matchAll(SOURCES_HEADING)].at(-1)?.index;
  let inSources = false;

  for (const { 0: block, index: start } of prose.matchAll(BLOCK)) {
    if (start === heading || block.startsWith("#")) inSources = start === heading;
    const end = start + block.length;
    const listed = inSources ? LISTED.exec(block) : null;
    const label = (start >= (heading ?? 0) ? NUMBERED.exec(block) : null) ?? listed;
    if (label) {
      const number = label[1] ? Number(label[1]) : undefined;
      found.entries.push({
        number,
        end,
        ...readEntry(markdown.slice(start + label[0].length, end)),
      });
      continue;
    }
    const markers = [...block.matchAll(MARKER)].map((match) => toMarker(match, start));
    // A block quotation, or one below a source, belongs to what came just before it.
    const before = inSources ? [found.entries.at(-1)?.number ?? []].flat() : undefined;
    const inherited = before ?? (block.startsWith(">") ? found.markers.at(-1)?.numbers : []);

    for (const span of quotedSpans(block)) {
      const [from, to] = [start + span.start, start + span.end];
      const marker = markers.find((next) => next.start >= to) ?? markers.at(-1);
      const run = markers.filter((other) => marker && adjoin(prose, marker, other));
      const numbers = marker ? run.flatMap((each) => each.numbers) : (inherited ?? []);
      const explicit = !marker || /^[\s.,]*\[/.test(prose.slice(to, to + 4));
      const text = markdown.slice(from, to);
      if (numbers.length > 0) found.quotations.push({ text, numbers, explicit, end: to });
    }
    found.markers.push(...markers);
  }
  return found;
}

function toMarker({ 0: whole, 1: list = "", index }: RegExpExecArray, offset: number): Marker {
  const numbers = list.split(/[,;]/).flatMap((range) => {
    const [first = 0, last = first] = range.split(/[–-]/).map(Number);
    return Array.from({ length: Math.max(1, last - first + 1) }, (_, step) => first + step);
  });
  return { numbers, start: offset + index, end: offset + index + whole.length };
}

/** `[1][2]` and `[1], [2]` cite two sources for one claim. */
const adjoin = (text: string, a: Marker, b: Marker): boolean =>
  /^[\d\s,^[\]]*$/.test(text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start)));

function quotedSpans(block: string): { start: number; end: number }[] {
  const spans = [...block.matchAll(QUOTED)].map(({ 0: quoted, index }) => ({
    start: index,
    end: index + quoted.length,
  }));
  // A block quotation that does not open with a quotation mark is quoted whole.
  if (!block.startsWith(">") || spans[0]?.start === block.search(/[^>*_\s]/)) return spans;
  const attribution = block.search(/\n> *(?:—|–|--)/);
  return [{ start: 0, end: attribution < 0 ? block.length : attribution }];
}

/** Splits `source: "quotation"`. A quotation may have quotation marks inside it. */
function readEntry(entry: string): Pick<Entry, "source" | "quotes"> {
  const opening = entry.search(/(?<=[\s:：—–])[*_(]*["“„«»「『]|(?<=[:,—–] )[*_]*['‘]|\n *>/);
  if (opening < 0) return { source: readSource(entry), quotes: [] };
  const quoted = entry.slice(opening).replace(/(?<=["”»」]) *\([^()"]*\)\.?\s*$/, "");
  const quotes = quoted.split(/(?<=["”])(?:[,;] | and |\s*\n[\s>]*)(?=["“])/);
  return { source: readSource(entry.slice(0, opening)), quotes };
}

function readSource(label: string): string {
  const linked = /\]\(<?(.+?)>?\)[\s:—–,.*-]*$/.exec(label)?.[1];
  const url = /https?:\/\/[^\s<>`]+/.exec(label)?.[0].replace(/[:：.,;*]+$/, "");
  const unwrapped = label.includes(`(${url}`) ? url?.replace(/\)$/, "") : url;
  const file = /^[\s`*<]*(.*\.[a-z]{2,8})\b/i.exec(label)?.[1];
  return linked ?? unwrapped ?? file ?? label.replace(/[\s:—–-]+$/, "");
}
