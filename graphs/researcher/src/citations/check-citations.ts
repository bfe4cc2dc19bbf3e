import { unescape as decodePercents } from "node:querystring";
import type { ReadText } from "../tools/excerpts.ts";
import { type Citations, parseCitations } from "./parse-citations.ts";
import { wordingOf } from "./wording.ts";

/** Fewer words in quotation marks are taken for a term, unless a citation follows at once. */
const MIN_QUOTATION_WORDS = 4;
const MAX_NAMED_FAILURES = 20;
/** Only this check may give a verdict, so any that a text already has is removed. */
const VERDICTS =
  /, unverified(?=\])| \*\*\(unverified: .*?\)\*\*|^[>*_ ]*(?:Citation check:|Draft: the task).*/gm;

interface Failure {
  /** The sources that it casts doubt on. */
  numbers: number[];
  reason: string;
  /** Where the reason is written into the text. */
  end?: number;
}

export interface CitationCheck {
  /** The texts, with `unverified` wherever a citation failed. */
  marked: string[];
  /** How many sources they cite. */
  count: number;
  failures: string[];
  /** One paragraph for the reader. */
  verdict: string;
}

/**
 * Checks that each cited source is among `read`, and that each quotation occurs in what was read of
 * it. The texts share their numbers: an answer may cite the sources that its report lists.
 */
export function checkCitations(texts: string[], read: ReadText[]): CitationCheck {
  const parsed = texts
    .map((text) => text.replaceAll("\r\n", "\n").replace(VERDICTS, "").trim())
    .map((text) => ({ text, ...parseCitations(text) }));
  const entries = parsed.flatMap((citations) => citations.entries);
  const bySource = Map.groupBy(read, ({ source }) => keyOf(source));
  const wordings = new Map<ReadText, string>();

  const occurs = (quote: string, source: string): boolean => {
    const wording = wordingOf(quote);
    return (bySource.get(keyOf(source)) ?? []).some((excerpt) => {
      if (!wordings.has(excerpt)) wordings.set(excerpt, wordingOf(excerpt.text));
      return !wording.trim() || wordings.get(excerpt)?.includes(wording);
    });
  };
  const sourcesOf = (numbers: number[]): string[] =>
    entries.filter(({ number = 0 }) => numbers.includes(number)).map(({ source }) => source);

  function* findFailures(citations: Citations): Generator<Failure> {
    for (const { number, source, quotes, end } of citations.entries) {
      const fail = (reason: string): Failure => ({ numbers: number ? [number] : [], reason, end });
      if (!bySource.has(keyOf(source))) yield fail(`${source} was not read in this task`);
      else if (!quotes.every((quote) => occurs(quote, source))) {
        yield fail(`the quotation is not in what was read of ${source}`);
      }
    }
    for (const { text, numbers, explicit, end } of citations.quotations) {
      if (!explicit && wordingOf(text).trim().split(" ").length < MIN_QUOTATION_WORDS) continue;
      if (sourcesOf(numbers).some((source) => occurs(text, source))) continue;
      const start = text
        .replace(/[\s>"“”„«»「」]+/g, " ")
        .trim()
        .slice(0, 40);
      yield { numbers, reason: `the quotation that starts “${start}” is not in the source`, end };
    }
    for (const number of new Set(citations.markers.flatMap(({ numbers }) => numbers))) {
      if (sourcesOf([number]).length > 0) continue;
      yield { numbers: [number], reason: "no source is listed under this number" };
    }
  }

  const checked = parsed.map((citations) => ({ citations, found: [...findFailures(citations)] }));
  const all = checked.flatMap(({ found }) => found);
  const failed = new Set(all.flatMap(({ numbers }) => numbers));
  const count = new Set([...entries.map(({ number, source }) => number ?? source), ...failed]).size;
  const failures = [...new Set(all.map(describe))];
  const marked = checked.map(({ citations, found }) => mark(citations, found, failed));
  return { marked, count, failures, verdict: `Citation check: ${judge(count, failures)}.` };
}

/** The same for the ways in which one address or path gets written. */
function keyOf(source: string): string {
  const url = /^https?:/i.test(source) ? URL.parse(source) : null;
  if (url) return decodePercents(url.origin + url.pathname.replace(/\/$/, "") + url.search);
  return decodePercents(source)
    .replace(/^\.?\/|\\/g, "")
    .normalize()
    .toLowerCase();
}

const describe = ({ numbers, reason }: Failure): string =>
  numbers.length > 0 ? `[${numbers.join(", ")}] ${reason}` : reason;

function judge(count: number, failures: string[]): string {
  if (count === 0) return "no source is cited, so all of this is unverified";
  if (failures.length === 0) {
    return count === 1 ? "the 1 citation is verified" : `all ${count} citations verified`;
  }
  const more = failures.length > MAX_NAMED_FAILURES ? "; and more" : "";
  return `${failures.length} unverified: ${failures.slice(0, MAX_NAMED_FAILURES).join("; ")}${more}`;
}

function mark(
  { text, markers }: Citations & { text: string },
  failures: Failure[],
  failed: Set<number>,
): string {
  const notes = [
    ...failures.flatMap(({ end, reason }) =>
      end ? [{ at: end, note: ` **(unverified: ${reason})**` }] : [],
    ),
    ...markers
      .filter(({ numbers }) => numbers.some((number) => failed.has(number)))
      .map(({ end }) => ({ at: end - 1, note: ", unverified" })),
  ].sort((a, b) => a.at - b.at);
  const pieces = notes.map(({ at, note }, index) => text.slice(notes[index - 1]?.at, at) + note);
  return pieces.join("") + text.slice(notes.at(-1)?.at);
}
