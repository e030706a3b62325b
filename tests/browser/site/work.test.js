// Typed rounds, long lists, files and downloads outlast second tabs, slips, reloads and changes of screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { nextDownload } from "../browsers.js";
import { BOARD, SPELLINGS, folder, pdfPages } from "../support.js";
import { field, go, holds, middleOf, press, secondTab, see, upload, visit } from "./support.js";

const ranking = async (page) => (await page.locator(".ranking bdi").allTextContents()).sort();

async function openRound(context) {
  const { page } = await visit(context, "#lists");
  await field(page, "Score a round").check();
  await field(page, "Board").fill(BOARD);
  return page;
}

/** As the Paste command does, which a test cannot reach through the clipboard. */
const paste = (page, label, text) =>
  field(page, label).evaluate((box, text) => {
    const event = new Event("paste", { cancelable: true });
    box.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
  }, text);

const keptFiles = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("keyval-store"));
    return done(database.transaction("keyval").objectStore("keyval").count());
  });

test("what two tabs type under Word lists and Worksheets is all there", async (context) => {
  const page = await openRound(context);
  const other = await secondTab(page);
  await field(page, "Words of player 1").fill("plates");
  await field(other, "Words of player 2").fill("rants");
  await field(other, "Check a list").check();
  await field(other, "Words to check").fill("zebra");
  await holds(page, "Words of player 2", "rants");
  await page.reload();
  await holds(page, "Words of player 1", "plates");
  await holds(page, "Words of player 2", "rants");

  for (const tab of [page, other]) await go(tab, "Worksheets");
  await field(page, "Words to hide").fill("frog newt");
  await holds(other, "Words to hide", "frog newt");
  await field(other, "Title").fill("Pond");
  await page.reload();
  await holds(page, "Words to hide", "frog newt");
  await holds(page, "Title", "Pond");
});

test("of two writes that cross, both are kept", async (context) => {
  const page = await openRound(context);
  const other = await secondTab(page);
  const before = await other.evaluate("localStorage.getItem('gridlex.lists')");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await field(page, "Words of player 1").fill("plates");
  await holds(other, "Words of player 1", "plates");
  // This is what a tab would write if it had not yet heard of the first one's change.
  const crossing = JSON.stringify({ ...JSON.parse(before), keepShared: true });
  await other.evaluate((text) => localStorage.setItem("gridlex.lists", text), crossing);
  await page.getByRole("checkbox", { name: "Shared words", checked: true }).waitFor();
  await holds(page, "Words of player 1", "plates");
  await other.reload();
  await holds(other, "Words of player 1", "plates");
});

test("a double click removes one player, and Undo keeps what was typed since", async (context) => {
  const page = await openRound(context);
  const doubleClick = async (name) => {
    const { x, y } = await middleOf(page.getByRole("button", { name }));
    await page.mouse.dblclick(x, y);
  };
  for (let added = 0; added < 2; added++) await press(page, "Add a player");
  await doubleClick("Remove player 1");
  for (const [index, name] of ["Ann", "Bob", "Cy"].entries()) {
    await field(page, `Name of player ${index + 1}`).fill(name);
    await field(page, `Words of player ${index + 1}`).fill(["plates", "rants", "sine"][index]);
  }
  // Sooner, and it would be more of the last double click.
  await page.waitForTimeout(600);
  await doubleClick("Remove player 1");
  await holds(page, "Name of player 1", "Bob");
  await holds(page, "Name of player 2", "Cy");
  const other = await secondTab(page);
  await field(other, "Words of player 2").fill("sine rest");
  await holds(page, "Words of player 2", "sine rest");
  await press(page, "Undo");
  await other.reload();
  await holds(other, "Words of player 1", "plates");
  await holds(other, "Words of player 3", "sine rest");
});

test("a player's file joins the others, however it is set out, and outlasts a reload", async (context) => {
  const page = await openRound(context);
  await field(page, "Name of player 1").fill("Red");
  await field(page, "Words of player 1").fill("plates sine");
  await upload(page, ["ann.csv", "plastering\nsine\n"]);
  await see(page, "11 points");
  assert.deepEqual(await ranking(page), ["Red", "ann"]);
  await upload(page, ["bob.csv", "rants,rest,tiers\n"], ["cy.csv", "Word,Note\nlater,my best\n"]);
  await see(page, "3 of 3 words scored");
  await upload(page, ["table.csv", "Blue,Green\nslate,pert\n"]);
  await see(page, "Green");
  await press(page, "Remove bob.csv");
  await press(page, "Undo");
  await page.reload();
  await see(page, "3 of 3 words scored");
  assert.deepEqual(await ranking(page), ["Blue", "Green", "Red", "ann", "bob", "cy"]);
});

test("a long pasted list outlasts a reload, and leaves the device once it is removed", async (context) => {
  const { page } = await visit(context, "#lists");
  await field(page, "Words to check").fill("xqz");
  await paste(page, "Words to check", "zebra\n".repeat(20_000));
  await see(page, "of 20,001 valid");
  await page.reload();
  await see(page, "of 20,001 valid");
  await press(page, "Remove the pasted list");
  await (await secondTab(page)).close();
  await press(page, "Undo");
  await see(page, "of 20,001 valid");
  await press(page, "Remove the pasted list");
  assert.equal(await keptFiles(page), 1);
  await page.reload();
  await holds(page, "Words to check", "xqz");
  assert.equal(await keptFiles(page), 0);

  await field(page, "My dictionary").check();
  await paste(page, "Your words", "zebra\n".repeat(20_000));
  await see(page, "the pasted list");
  await page.reload();
  await press(page, "Use these words");
  await see(page, "the pasted list: 1 word");
});

test("a PDF comes though the screen has changed, and a shuffle can be undone", async (context) => {
  const { page } = await visit(context, "#worksheets");
  await upload(page, ["words.txt", SPELLINGS]);
  await field(page, "Different puzzles").fill("60");
  await see(page, "words.txt");
  await press(page, "Shuffle");
  await press(page, "Undo");
  await page.reload();
  const saved = nextDownload(page, folder);
  await page.getByRole("button", { name: /as PDF/, disabled: false }).evaluate((button) => {
    button.click();
    location.hash = "#play";
  });
  await see(page, "How many words can you find?");
  assert.equal(pdfPages(await saved).length, 120);
});
