// Check a list takes any layout, and sorts, filters and downloads all of its rows.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BOARD, folder, gridlex } from "../support.js";
import {
  atBothSizes,
  audit,
  columnIs,
  download,
  field,
  holds,
  houseWordsAre,
  press,
  secondTab,
  see,
  upload,
  visit,
} from "./support.js";

const GUESSES = "id,word,note\n9,freind,=1+1\n10,zebra,b\n-2,Freind,c\n4,shit,\n5,xqzzy,e\n";
const REMARKS = ["--keep-columns", "--suggest", "--flags"];

const saved = (name) => readFileSync(join(folder, name), "utf8").replace("\uFEFF", "");
const heading = (page, name) => page.getByRole("columnheader").getByRole("button", { name, exact: true });
/** A word that is not valid gives the status 1. */
function lookUp(...args) {
  try {
    return gridlex("dict", "check", ...args);
  } catch (error) {
    assert.equal(error.status, 1);
    return error.stdout;
  }
}

atBothSizes("a table keeps its columns, and is sorted, filtered and downloaded", "#lists", async (page) => {
  writeFileSync(join(folder, "guesses.csv"), GUESSES);
  await upload(page, ["guesses.csv", GUESSES]);
  await see(page, "2 of 5 valid");
  await columnIs(page, "note", ["=1+1", "b", "c", "", "e"]);
  await columnIs(page, "Flags", ["", "Familiar", "", "Rude", ""]);
  await page
    .getByRole("cell", { name: /^friend/ })
    .first()
    .waitFor();
  await audit(page);

  await heading(page, "id").focus();
  await page.keyboard.press("Enter");
  await columnIs(page, "id", ["-2", "4", "5", "9", "10"]);
  await page.keyboard.press("Space");
  await columnIs(page, "id", ["10", "9", "5", "4", "-2"]);
  assert.equal(await page.locator("[aria-sort=descending]").textContent(), "id");
  await field(page, "Flag").selectOption("rude");
  await columnIs(page, "Word", ["shit"]);
  await field(page, "Flag").selectOption("");
  await press(page, "Not in the dictionary");
  await columnIs(page, "id", ["9", "5", "-2"]);

  const whole = lookUp("--words", "guesses.csv", ...REMARKS, "--format", "csv");
  assert.equal(saved(await download(page, "Download CSV")), whole);
  await field(page, "Rows to download").selectOption({ label: "Only the 3 that the filter shows" });
  const name = await download(page, "Download CSV");
  assert.equal(name, "guesses filtered verdicts.csv");
  const lines = whole.split(/(?<=\n)/);
  assert.equal(saved(name), [0, 1, 5, 3].map((line) => lines[line]).join(""));

  await field(page, "Distinct words").check();
  await see(page, "2 of 4 distinct words valid");
  await columnIs(page, "Times", ["2", "1"]);
});

test("a workbook comes back as one, and JSON and pasted cells are read as such", async (context) => {
  const { page } = await visit(context, "#lists");
  await field(page, "Words to check").fill('{"words": ["cat", "xqz"]}');
  await columnIs(page, "Word", ["cat", "xqz"]);
  await field(page, "Words to check").fill("count\tword\n3\tdog\n4\tdgo\n");
  await columnIs(page, "count", ["3", "4"]);
  const workbook = await download(page, "Download Excel");

  await upload(page, ["mine.xlsx", readFileSync(join(folder, workbook))]);
  await see(page, "mine.xlsx");
  await columnIs(page, "verdict", ["valid", "not-a-word"]);
  assert.equal(await page.locator(".downloads .primary").textContent(), "Download Excel");
  assert.equal(await download(page, "Download Excel"), "mine verdicts.xlsx");
  const back = lookUp("--words", "mine verdicts.xlsx", "--keep-columns", "--format", "json");
  const rows = back
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).columns);
  assert.deepEqual(
    rows.map(({ count, word, verdict_2 }) => [count, word, verdict_2]),
    [
      ["3", "dog", "valid"],
      ["4", "dgo", "not-a-word"],
    ],
  );
});

test("a long list is judged once, and sorted and filtered as a whole", async (context) => {
  const { page } = await visit(context, "#lists");
  // Each judgement reads the file, so once that is gone there can be no other.
  await upload(page, ["long.txt", `${"cat\ndog\n".repeat(25_000)}zzzq\naardvark\n`]);
  await see(page, "50,001 of 50,002 valid");
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("keyval-store"));
    await done(database.transaction("keyval", "readwrite").objectStore("keyval").clear());
  });
  await heading(page, "Word").click();
  await columnIs(page, "Word", ["aardvark", "cat"], { isStart: true });
  await press(page, "Last page");
  await columnIs(page, "Word", ["dog", "zzzq"]);
  await heading(page, "Suggestions").click();
  await field(page, "Find in the rows").pressSequentially("aard");
  await columnIs(page, "Word", ["aardvark"]);
});

test("a word is added from its row, which stays in place", async (context) => {
  const { page } = await visit(context, "#lists");
  await field(page, "Words to check").fill("tca, cat, tsc, r2d2, stc");
  await press(page, "Not in the dictionary");
  await columnIs(page, "Word", ["tca", "tsc", "r2d2", "stc"]);
  assert.equal(await page.getByRole("button", { name: "Add r2d2" }).count(), 0);
  for (const word of ["tca", "tsc", "stc"]) await press(page, `Add ${word}`);
  await see(page, "4 of 5 valid");
  await press(page, "Added tsc");
  await see(page, "3 of 5 valid");
  await columnIs(page, "Word", ["tca", "tsc", "r2d2", "stc"]);
  await audit(page);
  const other = await secondTab(page);
  await see(other, "3 of 5 valid");
  await field(other, "My dictionary").check();
  await houseWordsAre(other, "Added words", ["stc", "tca"]);
});

test("every layout of the program is on offer, and no choice for one list holds for the next", async (context) => {
  const { page } = await visit(context, "#lists");
  const table = "first,second\ncat,lion\ndog,xqz\n";
  await upload(page, ["a.csv", table]);
  await field(page, "Column").fill("second");
  await columnIs(page, "Word", ["lion", "xqz"]);
  await press(page, "Choose how it is read");
  const { LAYOUTS } = await import("../../../bindings/js/dist/index.js");
  assert.deepEqual(await field(page, "Layout").locator("option").allTextContents(), ["Automatic", ...LAYOUTS]);
  assert.ok(LAYOUTS.includes("table"));
  await field(page, "Find in the rows").fill("lion");
  await field(page, "Each line is one entry").check();
  await press(page, "Remove a.csv");
  await upload(page, ["b.txt", "cat, dog, hen\n"]);
  await columnIs(page, "Word", ["cat", "dog", "hen"]);

  await press(page, "Remove b.txt");
  await field(page, "Words to check").fill(table);
  await field(page, "Column").fill("second");
  await columnIs(page, "Word", ["lion", "xqz"]);
  await field(page, "Words to check").fill(`${table}hen,owl`);
  await columnIs(page, "Word", ["lion", "xqz", "owl"]);
  await field(page, "Words to check").fill("word,n\npig,1\n");
  await columnIs(page, "Word", ["pig"]);
});

test("a round keeps its board, and each of its files its own choice", async (context) => {
  const { page } = await visit(context, "#lists");
  await field(page, "Score a round").check();
  await field(page, "Board").fill(BOARD);
  await field(page, "Game").selectOption("word-hunt");
  await upload(page, ["round.csv", "Blue,plates,sine\nGreen,rants,rest\n"]);
  await field(page, "Players are in").selectOption("rows");
  await see(page, "Green");
  await upload(page, ["round.csv", "Red,Pink\nplates,sine\nrants,rest\n"]);
  await see(page, "Pink");
  await holds(page, "Players are in", "");

  await field(page, "Check a list").check();
  await holds(page, "Board (optional)", "");
  await holds(page, "Game", "classic");
  await field(page, "Board (optional)").fill("ca/ts");
  await page.reload();
  await field(page, "Score a round").check();
  await holds(page, "Board", BOARD);
});
