// Nothing that is done under My dictionary, in any tab, loses a list.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SCREENS } from "../support.js";
import { audit, field, go, holds, listed, press, secondTab, see, upload, useWords, visit } from "./support.js";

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
  await holds(page, "Your words", "tca");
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
  await go(page, "Solve");
  await go(page, "Word lists");
  await page.reload();
  assert.ok(await field(page, "Add these").isChecked());
  await holds(page, "Your words", "tca");
  await useWords(page, "Add these", "tca, tsc", "Added: tca, tsc");
  await useWords(page, "Add these", "stc", "Added: stc");
  await field(page, "Language of the list").selectOption("fr");
  await useWords(page, "Add these", "atc", "Français with your added words");
  await field(page, "Language of the list").selectOption("en");
  await useWords(page, "Only these", "cat", "Your list: 1 word");
  await press(page, "Remove Added: stc");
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
