// What a pupil does with an HTML puzzle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { swipe } from "./browsers.js";
import { BOARD, SCREENS, SPELLINGS, gridlex, missingFrom, open, print } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, cell: number) => import("playwright-core").Locator} */
const tile = (page, cell) => page.locator(`.puzzle [data-cell="${cell}"]`);
/** @type {(page: Page) => Promise<string[]>} */
const written = async (page) => (await page.locator("textarea").inputValue()).trim().split("\n");

/** @param {Page} page @param {number[]} cells @param {boolean} byFinger */
async function drag(page, cells, byFinger = false) {
  await page.locator(".puzzle .board").scrollIntoViewIfNeeded();
  const boxes = await Promise.all(cells.map((cell) => tile(page, cell).boundingBox()));
  const points = boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  if (byFinger) return swipe(page, points);
  await page.mouse.move(points[0].x, points[0].y);
  await page.mouse.down();
  for (const { x, y } of points.slice(1)) await page.mouse.move(x, y, { steps: 8 });
  await page.mouse.up();
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`${name}: traced and typed words survive a reload, and are printed`, async (context) => {
    const page = await open(context, ["key", BOARD, "--pages", "puzzle"], screen);
    await drag(page, [0, 4, 5, 6, 1], screen.hasTouch);
    for (const cell of [8, 9, 10]) await tile(page, cell).click();
    await page.getByRole("button", { name: "Add word" }).click();
    await page.locator("textarea").press("Control+End");
    await page.locator("textarea").pressSequentially("zebra");
    await page.reload();
    assert.deepEqual(await written(page), ["plate", "sin", "zebra"]);
    assert.deepEqual(missingFrom(await print(page), await written(page)), []);
  });

  test(`${name}: a word that is found is ticked off`, async (context) => {
    const command = ["worksheet", SPELLINGS, "--seed", "1", "--pages", "puzzle"];
    const { board, words } = JSON.parse(gridlex(...command, "--format", "json"));
    const cells = (/** @type {number} */ at) => words[at].path.map(([row, column]) => row * board[0].length + column);
    const page = await open(context, command, screen);
    await drag(page, cells(8), screen.hasTouch);
    for (const end of [0, -1]) await tile(page, cells(0).at(end)).click();
    await drag(page, cells(1).slice(0, 3), screen.hasTouch);
    assert.equal(await page.locator(".status").textContent(), "“bec” is not on the list.");
    assert.deepEqual(await page.locator(".done").allTextContents(), ["friend", "ice cream"]);
  });
}

test("the keyboard traces too, and no path jumps or repeats a tile", async (context) => {
  const page = await open(context, ["key", BOARD, "--pages", "puzzle"]);
  for (const key of ["Tab", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "Enter"]) await page.keyboard.press(key);
  await drag(page, [0, 4, 5, 0, 1]);
  for (const cell of [0, 15]) await tile(page, cell).click();
  assert.deepEqual([await written(page), await page.locator(".status").textContent()], [["per", "plae"], "S"]);
});
