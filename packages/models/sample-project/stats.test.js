import assert from "node:assert/strict";
import { test } from "node:test";
import { mean, median } from "./stats.js";

test("mean", () => {
  assert.equal(mean([1, 2, 6]), 3);
});

test("median of an even count", () => {
  assert.equal(median([4, 1, 3, 2]), 2.5);
});

test("median of numbers with different lengths", () => {
  assert.equal(median([200, 9, 10]), 10);
});
