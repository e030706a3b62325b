// Nothing that is done under My dictionary, in any tab, loses a list.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SCREENS, folder } from "../support.js";
import {
  audit,
  download,
  field,
  go,
  holds,
  houseWordsAre,
  listed,
  press,
  secondTab,
  see,
  upload,
  useWords,
  visit,
} from "./support.js";

async function openForm(context, options) {
  const { page } = await visit(context, "#lists", options);
  await field(page, "My dictionary").check();
  return page;
}

async function wordsOf(page, board, count) {
  await go(page, "Solve");
  await field(page, "Board").fill(board);
  await see(page, new RegExp(`^${count} words? ·`));
  return (await listed(page)).sort();
}

test("what two tabs add to a dictionary is all there", async (context) => {
  const page = await openForm(context);
  const other = await secondTab(page);
  await field(other, "My dictionary").check();
  await useWords(page, "Only these", "cat act cast", "Your list: 3 words");
  await holds(other, "Your words", "cat act cast");
  await useWords(other, "Add these", "tca", "Your list with your added words: 4 words");
  await houseWordsAre(page, "Added words", ["tca"]);
  await useWords(page, "Ban these", "cast", "without your banned words: 3 words");
  await other.reload();
  assert.deepEqual(await wordsOf(other, "ca/ts", 3), ["act", "cat", "tca"]);

  await press(page, "Remove it from this device");
  await see(other, "no longer in this browser");
  await press(page, "Undo");
  await page.reload();
  assert.deepEqual(await wordsOf(page, "ca/ts", 3), ["act", "cat", "tca"]);
});

test("the form reopens as it was left, and no new list overwrites an old one", async (context) => {
  const page = await openForm(context, SCREENS.phone);
  await useWords(page, "Add these", "tca", "English with your added words");
  await field(page, "Your words").fill("tsc");
  await go(page, "Solve");
  await go(page, "Word lists");
  await page.reload();
  assert.ok(await field(page, "Add these").isChecked());
  await holds(page, "Your words", "tsc");
  await useWords(page, "Add these", "tca, tsc", "Added words (2)");
  await useWords(page, "Add these", "stc", "Added words (3)");
  await field(page, "Language of the list").selectOption("fr");
  await useWords(page, "Add these", "atc", "Français with your added words");
  await field(page, "Language of the list").selectOption("en");
  await useWords(page, "Only these", "cat", "Your list: 1 word");
  await press(page, "Remove stc");
  await audit(page);
  await press(page, "Undo");
  await page.reload();

  assert.deepEqual(await wordsOf(page, "ca/ts", 1), ["cat"]);
  await field(page, "Language of the words").selectOption({ label: "My dictionary 1: English" });
  await see(page, "12 words");
  await field(page, "Language of the words").selectOption({ label: "My dictionary 2: Français" });
  await page.getByRole("option", { name: /^atc/ }).waitFor();
});

test("Add and Ban take every form that the .aff file allows", async (context) => {
  const page = await openForm(context);
  const affixes = "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n";
  await upload(page, ["more.dic", "1\ntca/S\n"], ["more.aff", affixes]);
  await useWords(page, "Add these", "", "English with more.dic");
  await upload(page, ["less.dic", "1\ncat/S\n"]);
  await see(page, "less.dic");
  await upload(page, ["less.aff", affixes]);
  await see(page, "less.aff");
  await useWords(page, "Ban these", "", "English with more.dic without less.dic");
  await page.reload();
  const words = await wordsOf(page, "ca/ts", 9);
  assert.deepEqual(
    words.filter((word) => /^(tca|cat)/.test(word)),
    ["tca", "tcas"],
  );
});

test("a file that has been added is not left in the form to be banned", async (context) => {
  const page = await openForm(context);
  await upload(page, ["club.txt", "tca\ncat\n"]);
  await useWords(page, "Add these", "", "English with club.txt");
  await field(page, "Ban these").check();
  await useWords(page, "Ban these", "act", "English with club.txt without your banned words");
  assert.ok((await wordsOf(page, "ca/ts", 9)).includes("cat"));
});

test("house words are seen, added, removed and downloaded, in two tabs and after a reload", async (context) => {
  const page = await openForm(context, SCREENS.phone);
  await upload(page, ["club.csv", "word,who\ntca,1\nTsé,2\n"]);
  await useWords(page, "Add these", "", "English with club.csv");
  await houseWordsAre(page, "Added words", ["tca", "Tsé"]);
  const other = await secondTab(page);
  await field(other, "My dictionary").check();
  const enter = async (tab, label, words) => {
    await field(tab, label).fill(words);
    await field(tab, label).press("Enter");
  };
  await enter(other, "Words to add", "stc, atc");
  await houseWordsAre(page, "Added words", ["atc", "stc", "tca", "Tsé"]);
  await enter(page, "Words to add", "123");
  await see(page, /^What you typed/);
  await enter(page, "Words to ban", "cast");
  await see(other, "Banned words (1)");
  assert.ok(!(await other.getByText("cast", { exact: true }).isVisible()));
  await other.getByText("Show the banned words").click();
  assert.ok(await other.getByText("cast", { exact: true }).isVisible());

  await press(page, "Remove tca");
  await houseWordsAre(other, "Added words", ["atc", "stc", "Tsé"]);
  await press(other, "Remove stc");
  await houseWordsAre(page, "Added words", ["atc", "Tsé"]);
  await audit(page);
  await page.reload();
  assert.equal(readFileSync(join(folder, await download(page, "Download the added words")), "utf8"), "atc\nTsé\n");
  // A file with no word left is no fault.
  await press(page, "Remove Tsé");
  await houseWordsAre(page, "Added words", ["atc"]);
  await go(page, "Word lists");
  await field(page, "Check a list").check();
  await field(page, "Words to check").fill("atc, tca, stc, cast, cat");
  await see(page, "2 of 5 valid");
  await page.getByRole("cell", { name: "Banned" }).waitFor();
});

test("a Spanish Hunspell pair is never read as another language unasked", async (context) => {
  const page = await openForm(context);
  const pair = (name) => [
    [`${name}.dic`, "2\naño/S\nano/S\n"],
    [`${name}.aff`, "SET UTF-8\nTRY aeñ\nSFX S Y 1\nSFX S 0 s .\n"],
  ];
  await upload(page, ...pair("es_MX"));
  await press(page, "Use these words");
  await press(page, "Keep English");
  await see(page, "es_MX.dic: 2 words");
  await see(page, "It is read as English");

  // That answer was for that pair.
  await upload(page, ...pair("es_ES"));
  await see(page, "es_ES.aff");
  await press(page, "Use these words");
  await press(page, "Switch to Español");
  await see(page, "es_ES.dic: 4 words");
  await see(page, "It is read as Spanish");

  // Nor does the next file take Spanish from the last one, or from the dictionary in use.
  await field(page, "Leave out names").check();
  await upload(page, ["mots.txt", "Été\nhiver\n"]);
  await see(page, "First say which language");
  assert.ok(await page.getByRole("button", { name: "Use these words" }).isDisabled());
  assert.ok(!(await field(page, "Leave out names").isChecked()));
  await field(page, "Language of the list").selectOption("fr");
  await press(page, "Use these words");
  await see(page, "It is read as French");
});

test("words that are sent just before leaving the screen are kept, and so is a list's filter", async (context) => {
  const { page } = await visit(context, "#lists");
  await field(page, "Words to check").fill("house\nzebrx\nzebry");
  await press(page, "Add zebrx");
  await see(page, "2 of 3 valid");
  await field(page, "Find in the rows").fill("hou");
  await field(page, "My dictionary").check();
  await field(page, "Words to ban").fill("house");
  await page.evaluate(`
    document.activeElement.form.requestSubmit();
    [...document.querySelectorAll("label")].find((label) => label.textContent === "Check a list").click();
  `);
  await see(page, "1 of 3 valid");
  await holds(page, "Find in the rows", "hou");
});
