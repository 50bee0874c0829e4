import assert from "node:assert/strict";
import { test } from "node:test";
import maths from "@python/wording/en/maths.ftl";
import type { SumView } from "../src/api/types";
import {
  blank,
  carry,
  exchange,
  exchanged,
  moveTo,
  rubOut,
  textOf,
  type Writing,
  write,
} from "../src/sums/columns/writing";
import type { Draft } from "../src/sums/draft";
import { toolInUse } from "../src/sums/tools/choice";
import { adding, breaking, takingAway } from "../src/sums/tools/exchanges";
import { addWording } from "../src/wording/catalogue";
import { grouped, spoken } from "../src/wording/maths";

addWording({ code: "en", direction: "ltr" }, maths);

const typed = (keys: string, writing: Writing) => Array.from(keys).reduce(write, writing);

test("long numbers are grouped before the point, and nothing else is", () => {
  assert.equal(grouped("9999 + 12345.678 = 1234567."), "9999 + 12,345.678 = 1,234,567.");
  assert.equal(grouped("0.333333 KF23456"), "0.333333 KF23456");
  assert.equal(spoken("12345 1/2"), "12,345 and one half");
});

test("boxes fill leftwards, unless one on the left is picked first", () => {
  assert.equal(textOf(typed("58", blank(3)), [2, 1, 0]), "85");
  assert.equal(textOf(typed("125", moveTo(blank(3), 0)), [2, 1, 0]), "125");
  assert.equal(textOf(typed("85", moveTo(blank(3), 0)), [2, 1, 0]), "85_");
});

test("empty decimal boxes at the end are no gap", () => {
  const places = [1, 0, -1, -2];
  const texts = ["", "12", "123"].map((keys) => textOf(typed(keys, moveTo(blank(4), 0)), places));
  assert.deepEqual(texts, ["", "12", "12.3"]);
  assert.equal(textOf(typed("5", blank(4)), places), "._5");
});

test("rubbing out takes back the last key", () => {
  assert.deepEqual(rubOut(typed("58", blank(3))), typed("5", blank(3)));
});

test("a carry counts up to the most that there can be, and then goes", () => {
  const once = carry(blank(3), 2, 2);
  const twice = carry(once, 1, 2);
  assert.deepEqual(
    [once, twice, carry(twice, 1, 2)].map(({ carries }) => carries[1]),
    [1, 2, 0],
  );
});

test("counters are exchanged ten at a time, from the right", () => {
  const rows = [
    [null, 9, 9],
    [null, null, 9],
    [null, null, 4],
  ];
  const layouts = adding({ places: [2, 1, 0], rows, highlight: null }).slice(1);
  assert.deepEqual(
    layouts.map(({ rows }) => rows.join()),
    ["0,9,22", "0,10,12", "0,11,2", "1,1,2"],
  );
});

test("a marked tenth is shown against a one", () => {
  const layouts = breaking({ places: [0, -1], rows: [[4, 3]], highlight: 1 });
  assert.deepEqual(
    layouts.map(({ rows }) => rows.join()),
    ["4,3", "3,13", "4,3"],
  );
});

test("the most fitting tool opens when pictures are on, and can be put away", () => {
  const sum = (pieces: number) =>
    ({ stage: "asking", chart: {}, line: {}, pieces: Array(pieces) }) as SumView;
  const untouched = { tool: null, closedAt: null } as Draft;
  assert.deepEqual(
    [0, 1, 2].map((pieces) => toolInUse(sum(pieces), untouched, true)),
    ["counters", "line", "pieces"],
  );
  assert.equal(toolInUse(sum(0), untouched, false), null);
  assert.equal(toolInUse(sum(0), { ...untouched, closedAt: "asking" }, true), null);
});

test("an exchange goes across zeros, and never takes from nothing", () => {
  const top = [5, 0, 2];
  const noted = exchange(blank(3), 2, top);
  assert.deepEqual(
    top.map((digit, at) => exchanged(noted, at, digit)),
    [4, 9, 12],
  );
  assert.deepEqual(exchange(noted, 1, top), noted);
  assert.deepEqual(exchange(blank(2), 1, [0, 4]), blank(2));
});

test("counters are taken away from the right, with an exchange wherever there are too few", () => {
  const layouts = takingAway({
    places: [2, 1, 0],
    rows: [
      [5, 0, 2],
      [null, 3, 7],
    ],
    highlight: null,
  });
  assert.deepEqual(
    layouts.map(({ rows }) => rows.join()),
    ["5,0,2", "4,10,2", "4,9,12", "4,9,5", "4,6,5"],
  );
});
