// What a pupil does with an HTML puzzle.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { swipe } from "./browsers.js";
import { BOARD, SCREENS, SPELLINGS, gridlex, missingFrom, open, print, reopen } from "./support.js";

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
    const command = ["worksheet", SPELLINGS, "--seed", "1"];
    const { board, words } = JSON.parse(gridlex(...command, "--format", "json"));
    const cells = (/** @type {number} */ at) => words[at].path.map(([row, column]) => row * board[0].length + column);
    const page = await open(context, [...command, "--pages", "puzzle"], screen);
    await drag(page, cells(8), screen.hasTouch);
    for (const end of [0, -1]) await tile(page, cells(0).at(end)).click();
    await drag(page, cells(1).slice(0, 3), screen.hasTouch);
    assert.equal(await page.locator(".status").textContent(), "“bec” is not on the list.");
    assert.deepEqual(await page.locator(".done").allTextContents(), ["friend", "ice cream"]);
  });
}

test("the keyboard traces too, no path jumps or repeats a tile, and a drag skips none and goes on from taps", async (context) => {
  const page = await open(context, ["key", BOARD, "--pages", "puzzle"]);
  for (const key of ["Tab", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "Enter"]) await page.keyboard.press(key);
  await drag(page, [0, 4, 5, 0, 1]);
  for (const cell of [0, 15]) await tile(page, cell).click();
  assert.deepEqual([await written(page), await page.locator(".status").textContent()], [["per", "plae"], "S"]);
  await drag(page, [15, 13]);
  assert.equal((await written(page)).at(-1), "sre");
  await tile(page, 0).click();
  await tile(page, 4).click();
  await drag(page, [4, 5]);
  assert.equal((await written(page)).at(-1), "pla");
});

/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
const button = (page, name) => page.getByRole("button", { name });
/** @type {(page: Page, words: string[]) => Promise<unknown>} Waits until the box holds these, in any order. */
const holds = (page, words) =>
  page.waitForFunction((wanted) => document.querySelector("textarea").value.split("\n").filter(Boolean).sort().join() === wanted, words.toSorted().join());

/** @param {Page} page @param {string} word */
async function type(page, word) {
  await page.locator("textarea").press("Control+End");
  await page.keyboard.type(`${word}\n`);
}

/** @param {Page} page */
async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

test("two tabs keep each other's traced and typed words, and Undo keeps what came since", async (context) => {
  const page = await open(context, ["key", BOARD, "--pages", "puzzle"]);
  const other = await secondTab(page);
  await drag(page, [0, 4, 5, 6, 1]);
  await holds(other, ["plate"]);
  await type(other, "zebra");
  await drag(other, [8, 9, 10]);
  await holds(page, ["plate", "zebra", "sin"]);
  await type(page, "yak");
  await other.reload();
  await holds(other, ["plate", "zebra", "sin", "yak"]);

  await button(page, "Start again").click();
  await holds(other, []);
  await drag(other, [0, 1, 2]);
  await holds(page, ["per"]);
  await button(page, "Undo").click();
  await page.reload();
  for (const tab of [page, other]) await holds(tab, ["plate", "zebra", "sin", "yak", "per"]);
});

test("a tab that has heard nothing of the other's words still keeps them", async (context) => {
  const page = await open(context, ["key", BOARD, "--pages", "puzzle"]);
  await page.addInitScript(() => ["storage", "focus"].forEach((name) => addEventListener(name, (event) => event.stopImmediatePropagation())));
  await page.reload();
  const other = await secondTab(page);
  /** @type {(word: string) => Promise<unknown>} */
  const isStored = (word) => page.waitForFunction((wanted) => Object.values(localStorage).join().includes(wanted), word);
  await drag(other, [8, 9, 10]);
  await isStored("sin");
  await drag(page, [0, 1, 2]);
  await holds(other, ["sin", "per"]);
  await type(other, "zebra");
  await isStored("zebra\\n");
  await type(page, "yak");
  await holds(other, ["sin", "per", "zebra", "yak"]);
});

test("the last class's words are pointed out, and starting again can be undone", async (context) => {
  const command = ["worksheet", SPELLINGS, "--seed", "1"];
  const { board, words } = JSON.parse(gridlex(...command, "--format", "json"));
  const page = await open(context, [...command, "--pages", "puzzle"], SCREENS.phone);
  const notice = page.getByText("words from an earlier visit");
  const marks = async () => [await page.locator(".done").allTextContents(), await page.locator(".found").getAttribute("d")];
  await drag(page, words[0].path.map(([row, column]) => row * board[0].length + column), true);
  const found = await marks();
  assert.deepEqual([found[0], await notice.isVisible()], [["friend"], false]);
  await page.reload();
  assert.deepEqual([await marks(), await notice.isVisible()], [found, true]);

  await button(page, "Start again").dblclick();
  assert.deepEqual([await marks(), await notice.isVisible()], [[[], ""], false]);
  await button(page, "Undo").click();
  assert.deepEqual(await marks(), found);
  await button(page, "Start again").click();
  await page.reload();
  assert.deepEqual([await written(page), await marks(), await notice.isVisible()], [[""], [[], ""], false]);
  await button(page, "Undo").click();
  assert.deepEqual(await marks(), found);
});

test("work that the browser will not keep stays on the page, which says so and asks before it goes", async (context) => {
  const page = await open(context, ["key", BOARD, "--pages", "puzzle"]);
  const mayLeave = () => page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await drag(page, [8, 9, 10]);
  assert.equal(await mayLeave(), true);
  await page.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }; 0");
  await drag(page, [0, 1, 2]);
  await page.getByText("This browser will not keep them.").waitFor();
  assert.deepEqual([await written(page), await mayLeave()], [["sin", "per"], false]);
  await button(page, "Start again").click();
  assert.equal(await mayLeave(), true);
});

test("work that release 937cdec saved opens whole", async (context) => {
  const fixture = JSON.parse(readFileSync(new URL("../fixtures/stored/puzzle-937cdec.json", import.meta.url), "utf8"));
  const page = await open(context, ["key", "ca/ts"]);
  for (const { command, localStorage: saved, shown } of fixture) {
    await page.evaluate((items) => void Object.assign(localStorage, items), saved);
    await reopen(page, command);
    const text = await page.locator("textarea").inputValue();
    const done = await page.locator(".done").allTextContents();
    assert.deepEqual({ text, done, marks: await page.locator(".puzzle .found").getAttribute("d") }, shown);
  }
});

test("an either-or tile is read as the pupil chooses, and a prefix or a suffix only in its place", async (context) => {
  const page = await open(context, ["key", "b[a/e]t/[re-]x[-ing]", "--pages", "puzzle"]);
  for (const word of ["BET", "BAT"]) {
    await drag(page, [0, 1, 2]);
    assert.deepEqual(await page.locator(".choice").allTextContents(), ["BAT", "BET"]);
    await page.getByRole("button", { name: word }).click();
  }
  await drag(page, [3, 4, 5, 2]);
  await drag(page, [0, 3, 4, 2]);
  assert.deepEqual(await written(page), ["bet", "bat", "rexing", "bxt"]);
  assert.equal(await page.locator(".choice").count(), 0);
});

/** Opens a worksheet, and gives the cells of each word by its text. */
async function openWorksheet(context, ...args) {
  const command = ["worksheet", ...args, "--seed", "1"];
  const { board, words } = JSON.parse(gridlex(...command, "--format", "json"));
  const cells = words.map(({ text, path }) => [text, path.map(([row, column]) => row * board[0].length + column)]);
  return { page: await open(context, [...command, "--pages", "puzzle"]), cells: Object.fromEntries(cells) };
}
const done = (page) => page.locator(".done").allTextContents();

test("a word ticks only itself, and those with the very same tiles", async (context) => {
  const { page, cells } = await openWorksheet(context, "ice cream,ice,cream,schön,schon,it's,its", "--lang", "de");
  for (const word of ["ice cream", "schön"]) await drag(page, cells[word]);
  assert.deepEqual(await done(page), ["ice cream", "schön"]);
  for (const word of ["schon", "its"]) await drag(page, cells[word]);
  assert.deepEqual(await done(page), ["ice cream", "schön", "schon", "it's", "its"]);
  await page.locator("textarea").fill("SCHON cream ice cream");
  assert.deepEqual(await done(page), ["ice cream", "cream", "schon"]);
});

test("a word may be dragged from its last letter", async (context) => {
  for (const options of [[], ["--level", "hard"], ["--kind", "winding"], ["--no-bank"]]) {
    const { page, cells } = await openWorksheet(context, "frog,heron", ...options);
    await drag(page, cells.heron.toReversed());
    assert.deepEqual(await written(page), ["heron"], options.join(" "));
  }
});

test("the pupil says what a blank stands for", async (context) => {
  const page = await open(context, ["key", "s?n/ate", "--pages", "puzzle"]);
  for (const letter of ["u", "I"]) {
    await drag(page, [0, 1, 2]);
    await page.keyboard.type(letter);
  }
  assert.deepEqual(await written(page), ["sun", "sin"]);
});
