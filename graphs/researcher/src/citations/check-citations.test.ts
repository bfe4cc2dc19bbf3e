import { describe, expect, it } from "vitest";
import { checkCitations } from "./check-citations.ts";

const URL = "https://tides.test/wiki/Mar%C3%A9e_(mer)";
const read = [
  {
    source: "Mes notes/café.md",
    text: `The **Moon** pulls the [sea](https://a.test/Sea_(water)) twice\na day.[^1] It’s "unsafe" at -5 °C,
above 100 m or 1.5 knots. An inter-\nnational ﬁgure. Set max\\_depth. 月球的引力造成潮汐现象。
<td rowspan="2">Ebb &amp; <code>flow</code> differ</td> You can’t swim if a != b.`,
  },
  { source: URL, text: "Spring tides follow the full moon." },
];
const check = (...texts) => checkCitations(texts, read);
const listing = (entry) => `A claim [1].\n\n## Sources\n\n${entry}`;
const quoting = (quote) => listing(`- [1] Mes notes/café.md: "${quote}"`);
const SOURCES = `\n\n## Sources\n\n- [1] Mes notes/café.md\n- [2] ${URL}`;

describe("a quotation", () => {
  it.each([
    "the moon pulls the sea twice a day. It's",
    "The **Moon** pulls the [sea](https://a.test/Sea_(water)) twice",
    'It\'s "unsafe" at −5 °C',
    "an international figure",
    "Set max_depth",
    "You can't swim if a != b",
    "Ebb & flow differ",
    "引力造成潮汐",
  ])("is found: %s", (quote) => {
    expect(check(quoting(quote))).toMatchObject({ failures: [], count: 1 });
  });

  it.each([
    "The Sun pulls the sea",
    "The Moon … twice a day",
    "safe at -5 °C",
    "unsafe at 5 °C",
    "above 10",
    "5 knots",
    "引力造成地震",
    "You can",
    "if a = b",
    "Spring tides follow the full moon",
  ])("is not found: %s", (quote) => {
    expect(check(quoting(quote)).failures).toEqual([
      "[1] the quotation is not in what was read of Mes notes/café.md",
    ]);
  });
});

describe("the list of sources", () => {
  const FORMS = [
    `- [1] ${URL}: "QUOTE"`,
    `[1] ${URL} — “QUOTE”`,
    `[^1]: <${URL}#Causes> "QUOTE" (part 1)`,
    `1. [Marée](${URL}): "QUOTE"`,
    `1. Marée (${URL}), «QUOTE»`,
    "- **[1]** `https://tides.test/wiki/Marée_(mer)/`: 'QUOTE'",
    `- [1] ${URL}: "Spring tides" and "QUOTE"`,
    `- [1] ${URL} *"QUOTE"*`,
    `- [1] ${URL}: _“QUOTE”_`,
    `- [1] ${URL} ("QUOTE")`,
    `- [1] ${URL}, 'QUOTE'`,
    `- [1] ${URL} »QUOTE«`,
    `- [1] ${URL}\n  > QUOTE`,
    `- [1] ${URL}\n\n> QUOTE`,
    `- [1] ${URL}\n  - "QUOTE"`,
  ];

  it.each(FORMS)("may have the form %j", (form) => {
    const failures = (quote) => check(listing(form.replace("QUOTE", quote))).failures;
    expect(failures("follow the full moon")).toEqual([]);
    expect(failures("follow the new moon")).toHaveLength(1);
  });

  it.each(["## 来源\n\n", "**References**\n", "Sources:\n", "## Sources\n### Files\n", ""])(
    "may follow %j",
    (heading) => {
      const report = `A claim [1].\r\n\r\n${heading}[1] ./mes notes/CAFÉ.md: "twice\na day"`;
      expect(check(report)).toMatchObject({ failures: [], count: 1 });
    },
  );

  it.each([
    ["- [1] café.md", "[1] café.md was not read in this task"],
    ["- [1] https://tides.test/", "[1] https://tides.test/ was not read in this task"],
    [`- [1] ${URL}\n- other.md`, "other.md was not read in this task"],
    [`- [2] ${URL}`, "[1] no source is listed under this number"],
  ])("fails for %j", (entry, failure) => {
    expect(check(listing(entry)).failures).toEqual([failure]);
  });
});

describe("the text", () => {
  it.each([
    ['It "pulls the sea" [1], and "tides follow the full moon" [2].', 0],
    ['It "pulls the sea" [2], and "tides follow the full moon" [1].', 2],
    ['Both say "pulls the sea" [2][1].', 0],
    ['As [1] has it, "the Sun pulls the sea".', 1],
    ['The "king tide" is a spring tide [2].', 0],
    ["> Spring tides follow\n> the full moon. [2]", 0],
    ["The page [2] says:\n\n> Spring tides follow the new moon.", 1],
    ['> The Sun makes it "unsafe" to swim. [1]', 1],
    ['> It’s "unsafe" at -5 °C [1]', 0],
    ['> "Spring tides follow the full moon," it says [2].', 0],
    ["It says ‘the Moon’s pull is weak’ [1].", 1],
    ["It says ‘You can’t swim’ [1].", 0],
    ["它说『引力造成地震』[1]。", 1],
    ["Es heißt »pulls the sky« [1] und »pulls the sea« [1].", 1],
    ["See [1-2] and [1, 2].", 0],
    ["See [1–3].", 1],
    ["Use `rows[7]` in [2024].\n\n```js\nrows[8]\n\n[9] = 1\n```", 0],
  ])("%j has %i failures", (text, count) => {
    expect(check(text + SOURCES).failures).toHaveLength(count);
  });
});

describe("marks", () => {
  const report = `True [1]. False [2]. It "boils" [3].\n\n## Sources\n
- [1] ${URL}: "full moon"\n- [2] gone.md: "anything"\n- [3] Mes notes/café.md`;

  it("go on what failed and nothing else", () => {
    expect(check(report).marked[0]).toBe(`True [1]. False [2, unverified]. It "boils" \
**(unverified: the quotation that starts “boils” is not in the source)** [3, unverified].

## Sources

- [1] ${URL}: "full moon"
- [2] gone.md: "anything" **(unverified: gone.md was not read in this task)**
- [3] Mes notes/café.md`);
  });

  it("go on an answer that cites its report", () => {
    expect(check("So [1], [2] and [4].", report).marked[0]).toBe(
      "So [1], [2, unverified] and [4, unverified].",
    );
  });

  it("replace any verdict that the text came with", () => {
    const first = check(report);
    expect(check(`${first.marked[0]}\n\nCitation check: all 3 citations verified.`)).toEqual(first);
  });

  it("call a text without citations unverified", () => {
    expect(check("Trust me.").verdict).toContain("unverified");
  });
});
