import { markdownTable } from "markdown-table";

/** Samples show as their median and p95. */
export type Value = number[] | number | string;
export type Row = [label: string, value: Value];

/** The nearest-rank percentile: always a sample that was measured. */
export const percentile = (samples: number[], percent: number): number =>
  samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? Number.NaN;

export const median = (samples: number[]): number => percentile(samples, 50);

const round = (value: number): string =>
  value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });

function show(value: Value = ""): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return round(value);
  return `${round(median(value))} (${round(percentile(value, 95))})`;
}

const middle = (value?: Value): number => (Array.isArray(value) ? median(value) : Number(value));

/** A Markdown table with a column per target, and one per ratio of two targets that both ran. */
export function toTable(columns: Map<string, Row[]>, ratios: [string, string][] = []): string {
  const names = [...columns.keys()];
  const pairs = ratios.filter((pair) => pair.every((name) => columns.has(name)));
  const labels = new Set([...columns.values()].flat().map(([label]) => label));
  const body = [...labels].map((label) => {
    const cell = (name: string) => columns.get(name)?.find((row) => row[0] === label)?.[1];
    const quotients = pairs.map(([over, under]) => middle(cell(over)) / middle(cell(under)));
    return [
      label,
      ...names.map((name) => show(cell(name))),
      ...quotients.map((ratio) => (Number.isFinite(ratio) ? `${ratio.toFixed(2)}x` : "")),
    ];
  });
  const head = ["", ...names, ...pairs.map((pair) => pair.join(" / "))];
  return markdownTable([head, ...body], { align: head.map((name) => (name ? "r" : "l")) });
}
