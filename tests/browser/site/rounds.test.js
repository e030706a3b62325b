// No round is lost, and none is scored with the answers known.

import assert from "node:assert/strict";
import { test } from "node:test";
import { swipe } from "../browsers.js";
import { SCREENS, solve } from "../support.js";
import { audit, boardOf, field, middleOf, press, secondTab, see, visit } from "./support.js";

async function guess(page, word) {
  await field(page, "Type a word").fill(word);
  await page.keyboard.press("Enter");
  await see(page, `${word}: `);
}

test("taps as time runs out press nothing, and the round is kept afterwards", async (context) => {
  const { page } = await visit(context, "#play", SCREENS.phone);
  await page.clock.install();
  await field(page, "5 min").check();
  await press(page, "Play a new board");
  const [{ word }] = solve(await boardOf(page));
  await guess(page, word);
  await page.clock.pauseAt((await page.evaluate("Date.now()")) + 301_000);
  await page.clock.runFor(100);
  await see(page, "Time is up");
  const button = await middleOf(page.getByRole("button", { name: "Play another" }));
  for (let taps = 0; taps < 3; taps++) {
    await swipe(page, [button]);
    await page.clock.runFor(600);
  }
  assert.ok(await page.getByText("Time is up").isVisible());

  await page.clock.resume();
  await press(page, "Play another");
  await page.reload();
  await see(page, "Earlier rounds");
  await audit(page);
  await press(page, /Remove the round/);
  await press(page, "Undo");
  await press(page, /Open the round/);
  await see(page, "Found (1)");
});

test("a round that is put aside in another tab goes on where it was", async (context) => {
  const { page } = await visit(context, "#play");
  await press(page, "Play a new board");
  const board = await boardOf(page);
  const [first, second] = solve(board, "--only", "familiar");
  await guess(page, first.word);
  const other = await secondTab(page);
  await field(other, "Language of the words").selectOption("fr");
  await press(other, "Start another");
  await press(other, "Undo");
  await guess(other, second.word);
  await press(other, "Start another");
  await press(other, "Play a new board");
  assert.notEqual(await boardOf(other), board);

  await page.reload();
  await press(page, "Start another");
  await press(page, /Open the round/);
  assert.equal(await boardOf(page), board);
  await see(page, /^2 of/);
});

test("words found after the answers were shown are not in the shared score", async (context) => {
  const { page } = await visit(context, "#play");
  await press(page, /today/);
  const [early, late] = solve(await boardOf(page), "--only", "familiar", "--sort", "score");
  await guess(page, early.word);
  await press(page, "Finish");
  await press(page, "Play another");
  await press(page, /See today’s result/);
  await press(page, "Keep playing");
  await page.reload();
  await guess(page, late.word);
  await see(page, "too late to score");
  await press(page, "Finish");
  await see(page, "The 1 word that you found after seeing the answers did not score");
  // With no clipboard, the page shows what it would have copied.
  await page.evaluate("navigator.clipboard.writeText = () => Promise.reject(new Error())");
  await press(page, "Share");
  await see(page, `I scored ${early.score} points on`);
});
