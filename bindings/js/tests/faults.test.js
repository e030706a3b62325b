// Bad input, notes, and stopping.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { load } from "../dist/index.js";
import { BOARD, fixture, thrown } from "./support.js";

const gridlex = await load();

test("an error has its place and its facts", () => {
  const error = thrown(() => gridlex.totals(["ca/ts", "abcd/efg"]));
  assert.match(error.message, /^boards\[1\]: row 2 has 3 tiles/);
  assert.deepEqual(
    [error.kind, error.location.index, error.detail],
    ["input", 1, { type: "ragged-row", expected: 4, found: 3 }],
  );
  assert.equal(
    thrown(() => gridlex.totals({ name: "b.txt", bytes: Buffer.from("ca/ts\n\nc1/ts\n") })).location.line,
    3,
  );
  assert.deepEqual(thrown(() => gridlex.solve("abcdef")).settings, ["size"]);
  assert.equal(thrown(() => gridlex.generate({ size: 2, longest: 9 })).kind, "unmet");
});

for (const [call, message] of [
  [() => gridlex.solve(BOARD, { min_length: 4 }), /no option called "min_length"; it takes .*minLength/],
  [() => gridlex.solve(BOARD, { minLength: NaN }), /`minLength` cannot be NaN/],
  [() => gridlex.solve(BOARD, { onProgres: () => {} }), /no option called "onProgres".*onProgress/],
  [() => gridlex.solve(BOARD, { top: () => 3 }), /no option called "top" that can be a function/],
  [() => gridlex.solve(BOARD, { toJSON: () => ({}) }), /no option called "toJSON"/],
  [() => gridlex.solve(BOARD, { onNote: "log" }), /`onNote` must be a function, not a string/],
  [() => gridlex.solve(BOARD, { shouldStop: true }), /`shouldStop` must be a function, not true/],
  [() => gridlex.solve(BOARD, { rules: Symbol("big") }), /`rules` cannot be a symbol/],
  [() => gridlex.solve(BOARD, { unknown: Symbol() }), /`unknown` cannot be a symbol/],
  [() => gridlex.solve(BOARD, { unknown: 1n }), /no option called "unknown"/],
  [() => gridlex.solve(BOARD, { unknown: new Map() }), /no option called "unknown"/],
  [() => gridlex.solve(BOARD, { top: 2n ** 70n }), /`top` must be a whole number/],
  [() => gridlex.solve(BOARD, { pattern: /ing$/ }), /`pattern` cannot be a RegExp/],
  [() => gridlex.solve(BOARD, { dictionary: "fr" }), /no option called "dictionary"; give that to load/],
  [() => gridlex.solve(BOARD, { board: "ca/ts" }), /no option called "board"/],
  [() => gridlex.lookUp("cat", { board: "ca/ts" }), /no option called "board"/],
  [() => gridlex.solve(BOARD, new Map([["top", 3]])), /options must be an object.*not a Map/],
  [() => gridlex.solve(BOARD, () => {}), /options must be an object.*not a function/],
  [() => gridlex.generate(5), /options must be an object.*not 5/],
  [() => gridlex.generate({ wordCount: [50, () => 60] }), /`wordCount\[1\]` cannot be a function/],
  [() => gridlex.solve({ board: ["ca", "ts"], rules: () => "big" }), /`board.rules` cannot be a function/],
  [() => gridlex.check("nan/ull", ["all", NaN]), /`guesses\[1\]` cannot be NaN/],
  [() => gridlex.tally(BOARD, Promise.resolve({ ann: ["sine"] })), /`players` cannot be a Promise; await it/],
  [() => gridlex.solve(BOARD, { top: -1 }), /`top` must be a whole number/],
  [() => gridlex.solve(BOARD, { wrap: "no" }), /`wrap` must be true or false/],
  [() => gridlex.solve(BOARD, { rules: "scrabble" }), /`rules`: .*choose from classic/],
  [() => gridlex.solve(BOARD, { top: 1, summary: true }), /`top` cannot be used with `summary`/],
  [() => gridlex.solve(BOARD, { define: true }), /give load\(\) the option `definitions`/],
  [() => gridlex.lookUp("cat", { format: "xlsx" }), /give load\(\) the option `archives`/],
  [() => gridlex.solve(gzipSync(BOARD)), /give load\(\) the option `archives`/],
  [() => gridlex.solve(new Blob([BOARD])), /cannot wait for a file/],
  [() => gridlex.solve("board.txt"), /looks like the name of a file/],
  [
    () =>
      gridlex.checkPaths(BOARD, [
        [0, 0],
        [0, 1],
      ]),
    /`paths\[0\]` must be a path/,
  ],
  [() => gridlex.solve(), /`board` is missing/],
  [() => gridlex.check(undefined, ["cat"]), /`board` is missing/],
  [() => gridlex.check(BOARD, [1]), /`guesses\[0\]` must be/],
  [() => gridlex.totals(["ca/ts", null]), /`boards\[1\]` must be a board/],
  [() => gridlex.totals(["ca/ts", ""]), /^boards\[1\]/],
  [() => gridlex.tally(BOARD, null), /player/],
  [() => gridlex.generate({ wordCount: [9, 1] }), /`wordCount` must be/],
  [() => gridlex.generate({ size: [0, 4] }), /`size` must be/],
]) {
  test(`${call}`, () => assert.match(thrown(call).message, message));
}

test("options count however the object holds them", () => {
  class Options {
    get top() {
      return 3;
    }
  }
  for (const options of [{ top: 3n, sort: undefined, onNote: null }, Object.create({ top: 3 }), new Options()]) {
    assert.equal(gridlex.solve(BOARD, options).words.length, 3);
  }
  assert.equal(gridlex.solve({ board: ["ca", "ts"], made: new Date(), onClick() {} }).count, 9);
});

test("the calls that return a promise reject such options", async () => {
  await assert.rejects(load({ langauge: () => "fr" }), { message: /no option called "langauge"/ });
  await assert.rejects(load({ dict: "fr" }), { message: /add, affixes, archives, column, definitions, dictionary, / });
  await assert.rejects(load({ definitions: "no" }), { message: /`definitions` must be true or false/ });
  await assert.rejects(load({ add: ["cat", () => "dog"] }), { message: /`add\[1\]` cannot be a function/ });
  await assert.rejects(load(new Map([["language", "fr"]])), { message: /not a Map/ });
  await assert.rejects(gridlex.key(BOARD, { title: NaN }), { message: /`title` cannot be NaN/ });
  await assert.rejects(gridlex.worksheet(["frog"], "pdf"), { message: /not a string/ });
});

test("loading fails clearly", async () => {
  await assert.rejects(load({ dictionary: [] }), { kind: "input" });
  await assert.rejects(load({ language: "pl" }), { kind: "input", message: /no dictionary is built in/ });
  await assert.rejects(load({ dictionary: "words.txt" }), { message: /names no built-in dictionary/ });
  await assert.rejects(load({ dictionary: fixture("format-2.glx").subarray(0, 150) }), { kind: "dictionary" });
  await assert.rejects(load({ dictionary: new URL("absent.txt", import.meta.url) }), { kind: "io" });
  assert.equal((await load({ archives: true })).solve(gzipSync("ca/ts")).count, 9);
});

test("notes go to the caller, and else warnings to the console", (context) => {
  const [notes, warn] = [[], context.mock.method(console, "warn", () => {})];
  gridlex.solve("My puzzle:\nca\nts", { onNote: (note) => notes.push(note) });
  assert.deepEqual([notes.length, notes[0].warning, warn.mock.callCount()], [1, true, 0]);
  gridlex.solve("My puzzle:\nca\nts");
  assert.equal(warn.mock.callCount(), 1);
});

test("long work reports progress, and can be stopped", () => {
  const seen = [];
  gridlex.generate({ count: 3, onProgress: (...counts) => seen.push(counts) });
  assert.deepEqual(seen, [
    [1, 3],
    [2, 3],
    [3, 3],
  ]);
  assert.equal(thrown(() => gridlex.solve("????/????", { shouldStop: () => true })).kind, "cancelled");
  assert.equal(
    thrown(() => gridlex.generate({ maximize: "score", timeLimit: 1e6, shouldStop: () => true })).kind,
    "cancelled",
  );
  const onProgress = () => assert.fail("mine");
  assert.throws(() => gridlex.generate({ count: 1e6, onProgress }), { message: "mine" });
  assert.equal(gridlex.solve("ca/ts").count, 9);
});
