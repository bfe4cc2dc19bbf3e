import { expect, it } from "vitest";
import { toTable } from "./table.ts";

it("shows medians, p95 and the ratios of the targets that ran", () => {
  const upTo = (count, step) => Array.from({ length: count }, (_, n) => (count - n) * step);
  const columns = new Map([
    ["stock", [["turn", upTo(20, 30)]]],
    [
      "start",
      [
        ["turn", upTo(20, 10)],
        ["delivered", "all"],
      ],
    ],
  ]);

  const lines = toTable(columns, [
    ["stock", "start"],
    ["stock", "dev"],
  ]).split("\n");

  const cells = lines.map((line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  expect(cells.toSpliced(1, 1)).toEqual([
    ["", "stock", "start", "stock / start"],
    ["turn", "300 (570)", "100 (190)", "3.00x"],
    ["delivered", "", "all", ""],
  ]);
});
