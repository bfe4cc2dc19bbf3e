import { call, isFromUser, type Move, quote, replay, type Steps, type Turn } from "./script.ts";

const EXCERPT = /<excerpt source="(.*)" part="\d+\/\d+">\n([\s\S]*?)\n<\/excerpt>/g;
const FILLER = new Set(
  `a about actually also an and are at be can compare do docs documents does explain find focus for
  how i in instead into investigate is it look me of on or out please research researcher say search
  summarise summarize tell that the this to up what when where which who why with work works`.split(
    /\s+/,
  ),
);
const MAX_QUOTES = 3;

const keywordsOf = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? []).filter((word) => !FILLER.has(word));

/** The sentences of the excerpts that share most keywords with the request. */
function bestSentences(found: string, keywords: string[]): { source: string; text: string }[] {
  // The first five letters, so that "delivered" finds "delivery".
  const stems = keywords.map((word) => word.slice(0, 5));
  const candidates = [...found.matchAll(EXCERPT)].flatMap(([, source = "", excerpt = ""]) =>
    excerpt
      .replace(/```[\s\S]*?(?:```|$)|^\s*[#|].*$/gm, "\n")
      .replace(/^[ \t]*(?:[-*]|\d+\.) /gm, "\n")
      .split(/\n\s*\n|(?<=[.!?。])\s+/)
      .map((sentence) => sentence.replace(/\s+/g, " ").trim())
      .filter((text) => text.length >= 30 && text.length <= 400 && !/\[|->/.test(text))
      .map((text) => {
        const score = stems.filter((stem) => text.toLowerCase().includes(stem)).length;
        return { source, text, score };
      }),
  );
  const ranked = candidates.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  return [...new Map(ranked.map((one) => [one.text, one])).values()].slice(0, MAX_QUOTES);
}

function* research(request: string): Steps {
  const keywords = keywordsOf(request).slice(0, 12);
  const query = keywords.join(" ") || request.slice(0, 100);
  const found = yield call("search_documents", { query });
  const sentences = bestSentences(found, keywords);
  if (sentences.length === 0) {
    const reason = found.includes("<excerpt") ? "" : `\n\n${quote(found)}`;
    return `I found no sentence about "${query}" in the documents, and I do not search the web.${reason}`;
  }

  const findings = sentences.map(({ text }, index) => `- ${text} [${index + 1}]`).join("\n");
  const sources = sentences.map(
    ({ source, text }, index) => `- [${index + 1}] ${source}: "${text}"`,
  );
  const content = [
    `# What the documents say about "${query}"`,
    "The scripted demo model picked these sentences by keyword, and copied them unchanged.",
    findings,
    "## Sources",
    `${sources.join("\n")}\n`,
  ].join("\n\n");
  const saved = yield call("write_file", { file_path: "/report.md", content });
  const report = saved.startsWith("Success") ? "The sources are in report.md." : quote(saved);
  return `The closest sentences to "${query}" in the documents:\n\n${findings}\n\n${report}`;
}

/** Searches the documents for the latest request, never the web, and quotes what it finds. */
export const playResearcher = ({ messages }: Turn): Move =>
  replay(research(messages.findLast(isFromUser)?.text ?? ""), messages);
