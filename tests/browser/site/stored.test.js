// What release 937cdec put in links and in the browser opens whole. The fixture was captured from its
// build, with what that build showed. A blob is in base 64.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gridlex, solve } from "../support.js";
import { field, go, holds, houseWordsAre, press, see, visit } from "./support.js";

const { links, visitors } = JSON.parse(
  readFileSync(new URL("../../fixtures/stored/site-937cdec.json", import.meta.url)),
);

// The built-in words may change between releases, so the program says what these now come to.
const grouped = (count) => count.toLocaleString("en");
const LINKED_GAMES = [
  "pers/latg/sine/ters",
  "hä./us? --lang de --rules word-hunt",
  "qit/esa/nrd --min-length 4 --q either --moves orthogonal --wrap --reuse --no-limit",
];
const english = JSON.parse(gridlex("dict", "info", "--format", "json"));
// This visitor added three words, and banned two.
visitors.english.summary = visitors.english.summary.replace("254,511", grouped(english.words + 1));

async function returnAs(context, visitor) {
  const { page, site } = await visit(context, "icon.svg");
  await page.evaluate(async (saved) => {
    for (const [key, text] of Object.entries(saved.localStorage)) localStorage.setItem(key, text);
    const bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const records = JSON.parse(JSON.stringify(saved.indexedDB), (_, value) =>
      value?.blob ? new Blob([bytesOf(value.blob)]) : value,
    );
    const opening = indexedDB.open("keyval-store");
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("keyval");
      for (const [key, value] of Object.entries(records)) store.put(value, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, visitor);
  await page.goto(site.address);
  await see(page, visitor.heading);
  // The second visit has only what the first made of the old records.
  await page.reload();
  await see(page, visitor.heading);
  await go(page, "Word lists");
  await see(page, visitor.summary);
  return { page, site };
}

test("the links of release 937cdec give the same games", async (context) => {
  const { page, site } = await visit(context);
  for (const [at, { hash }] of links.entries()) {
    const { count, score } = JSON.parse(gridlex("solve", ...LINKED_GAMES[at].split(" "), "--format", "json"));
    await page.goto(site.address + hash);
    await see(page, `${grouped(count)} words · ${grouped(score)} points`);
  }
});

test("the rounds, lists, worksheet and house words of release 937cdec open whole", async (context) => {
  const { page } = await returnAs(context, visitors.english);
  await houseWordsAre(page, "Added words", ["sté", "tca", "tsc"]);
  await field(page, "Score a round").check();
  await holds(page, "Board", "pers/latg/sine/ters");
  await field(page, "Words of player 2").fill("rants");
  await holds(page, "Name of player 1", "Red");
  await holds(page, "Words of player 1", "plates sine");
  await field(page, "Check a list").check();
  await holds(page, "Words to check", "plates zebra");
  await holds(page, "Board (optional)", "pers/latg/sine/ters");
  await go(page, "Worksheets");
  await holds(page, "Words to hide", "frog\nnewt\nlily pad");
  await holds(page, "Title", "The pond");
  await holds(page, "Different puzzles", "3");

  const { round, kept } = JSON.parse(visitors.english.localStorage["gridlex.play"]);
  const faces = ({ board }) => board.tiles.flat().map(({ face }) => face);
  await go(page, "Play");
  const familiar = solve(round.board.notation, "--only", "familiar", "--family-safe");
  const toFind = familiar.filter(({ word }) => !round.found.some((found) => found.word === word));
  await see(page, `3 of ${3 + toFind.length} familiar words`);
  assert.deepEqual(await page.locator(".face").allTextContents(), faces(round));
  await press(page, "Start another");
  await press(page, /Open the round of \w+ \d+, \d+/);
  await see(page, "Found (2)");
  assert.deepEqual(await page.locator(".face").allTextContents(), faces(kept[0]));
});

test("the own dictionary of release 937cdec opens whole, and so does its link", async (context) => {
  const { page, site } = await returnAs(context, visitors.polish);
  await field(page, "Language of the words").selectOption("en");
  await page.goto(site.address + visitors.polish.hash);
  await see(page, visitors.polish.heading);
  await holds(page, "Language of the words", "own");
});

test("two house words that release 937cdec took from one line stay two", async (context) => {
  const visitor = structuredClone(visitors.polish);
  const { file } = visitor.indexedDB["gridlex.own-dictionary"].lexicon.add;
  file.content.blob = Buffer.from("łot tok").toString("base64");
  await returnAs(context, { ...visitor, heading: "5 words · 5 points", summary: "your added words: 5 words" });
});

test("the board of a round of release 937cdec stays with the round", async (context) => {
  const visitor = structuredClone(visitors.english);
  const lists = { ...JSON.parse(visitor.localStorage["gridlex.lists"]), guesses: "", rules: "word-hunt" };
  visitor.localStorage["gridlex.lists"] = JSON.stringify(lists);
  const { page } = await returnAs(context, visitor);
  await field(page, "Score a round").check();
  await holds(page, "Board", lists.board);
  await holds(page, "Game", "word-hunt");
  await field(page, "Check a list").check();
  await holds(page, "Board (optional)", "");
});
