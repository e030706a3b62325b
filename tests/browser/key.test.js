// The answers of an HTML key.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { swipe } from "./browsers.js";
import { BOARD, SCREENS, SPELLINGS, flipSwitch, folder, gridlex, open, reopen, solve } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {typeof open} */
async function revealed(...args) {
  const page = await open(...args);
  await flipSwitch(page);
  return page;
}

/** @type {(page: Page) => Promise<string[]>} */
const shown = async (page) => (await page.locator(".key li:visible span").allTextContents()).sort();
/** @type {(page: Page, word: string) => import("playwright-core").Locator} */
const entry = (page, word) => page.locator(`[data-word="${word}"] button`);
/** @type {(page: Page) => Promise<number[]>} The numbered cells, in their order. */
const drawn = (page) => page.locator(".key [data-order]").evaluateAll((tiles) => {
  const path = [];
  for (const { dataset } of tiles) dataset.order.split(",").forEach((order) => (path[Number(order) - 1] = Number(dataset.cell)));
  return path;
});
/** @type {(word: string) => number[]} */
const pathOf = (word) => solve(BOARD, "--pattern", word)[0].path.map(([row, column]) => 4 * row + column);

/** @param {import("playwright-core").Locator} part @returns {Promise<boolean>} Whether it is in the window, and nothing covers it. */
const isInView = (part) => part.evaluate((element) => {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [top + 2, top + height - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
});

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`${name}: answers start hidden, and one switch keeps its place in a series`, async (context) => {
    gridlex("generate", "--count", "3", "--seed", "1", "-o", "boards.txt");
    const page = await open(context, ["key", "--batch", "boards.txt", "-d", "en-common"], screen);
    assert.deepEqual(await shown(page), []);
    await page.getByText("Index").click();
    await page.getByRole("link", { name: "Answer key 2" }).click();
    await flipSwitch(page);
    await page.locator("#key-2 li").last().scrollIntoViewIfNeeded();
    assert.ok(await isInView(page.locator("#key-2 .caption", { hasText: "Answer key 2" })));
    await flipSwitch(page);
    assert.deepEqual(await shown(page), []);
    assert.ok(await isInView(page.locator("#key-2 .board")));
    await flipSwitch(page);
    await page.reload();
    assert.deepEqual(await shown(page), []);
    await page.locator("#key-2").getByRole("link", { name: "To its puzzle" }).click();
    assert.ok(await isInView(page.locator("#puzzle-2 h2")));
  });

  test(`${name}: a chosen word and its path are both in view, also when the list shrinks`, async (context) => {
    const page = await revealed(context, ["key", BOARD], screen);
    await entry(page, "plates").click();
    assert.deepEqual(await drawn(page), pathOf("plates"));
    assert.ok((await isInView(page.locator(".key .board"))) && (await isInView(entry(page, "plates"))));
    await page.locator('.key [data-cell="0"]').click();
    assert.ok(await isInView(page.locator(".key .board")));
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= screen.viewport.width);
  });

  test(`${name}: a 12x12 board can be read, and leaves room for the list`, async (context) => {
    const board = gridlex("generate", "--size", "12x12", "--seed", "1").trim();
    const page = await revealed(context, ["key", board, "-d", "en-common", "--min-length", "7"], screen);
    const sizes = await page.locator('[data-cell="0"]').evaluateAll((tiles) => tiles.map((tile) => parseFloat(getComputedStyle(tile).fontSize)));
    assert.ok(Math.min(...sizes) * (screen.deviceScaleFactor ?? 1) >= (name === "projector" ? 28 : 13), String(sizes));
    await page.locator(".key li button").last().click();
    assert.ok((await isInView(page.locator(".key .board"))) && (await isInView(page.locator(".key li button").last())));
  });
}

test("the answers stay hidden without `:has()`, the script or the styles, and the switch needs no script", async (context) => {
  const page = await open(context, ["key", "ca/ts"]);
  const answers = page.locator(".key :is(li, .solved, .totals):visible");
  /** @type {(html: string) => Promise<unknown>} */
  const show = (html) => (writeFileSync(join(folder, "key.html"), html), page.reload());
  for (const command of [["key", "ca/ts"], ["worksheet", SPELLINGS]]) {
    const html = gridlex(...command, "--format", "html");
    await show(html.replace(/<script>.*<\/script>/s, "").replaceAll(":has(", ":unknown("));
    assert.equal(await answers.count(), 0);
    await flipSwitch(page);
    assert.ok((await answers.count()) > 9);
    await show(html.replace(/<(script|style)>.*?<\/\1>/gs, ""));
    assert.equal(await answers.count(), 0);
  }
});

test("pointing draws a path, and a click holds it", async (context) => {
  const page = await revealed(context, ["key", BOARD, "--uncensored"]);
  assert.deepEqual(await shown(page), solve(BOARD).map(({ word }) => word));
  await entry(page, "plates").hover();
  assert.deepEqual(await drawn(page), pathOf("plates"));
  await entry(page, "plaster").click();
  await entry(page, "plates").hover();
  assert.deepEqual(await drawn(page), pathOf("plaster"));
  // A word that scrolls under a still mouse is pointed at a little later, which would draw it again.
  await entry(page, "plaster").hover();
  await page.locator('[data-word="plaster"] button:hover').waitFor();
  await entry(page, "plaster").click();
  assert.deepEqual(await drawn(page), []);
});

test("a tile counts every path, a filter counts with it, and one button clears both", async (context) => {
  const board = "SNRT OIEL EQuTT RSAT";
  const page = await revealed(context, ["key", board, "--uncensored"]);
  const [all, using] = [[], ["--through", "D4"]].map((options) => solve(board, ...options).map(({ word }) => word));
  await page.locator('.key [data-cell="15"]').click();
  assert.deepEqual(await shown(page), using);
  assert.equal(await page.locator(".key .status").textContent(), `Words that can use this tile: 33 of ${all.length}.`);
  await entry(page, "sat").hover();
  assert.deepEqual(await drawn(page), [13, 14, 15]);
  await page.getByLabel("Filter words").fill(" S A ");
  const both = using.filter((word) => word.includes("sa"));
  assert.deepEqual(await shown(page), both);
  assert.match(await page.locator(".key .status").textContent(), new RegExp(`: ${both.length} of `));
  await page.getByRole("button", { name: "Show all" }).click();
  assert.deepEqual(await shown(page), all);
});

test("the board and the list are one Tab stop each, and arrows move within them", async (context) => {
  const page = await revealed(context, ["key", BOARD, "--pages", "key"]);
  for (let stop = 0; stop < 4; stop++) await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  assert.deepEqual(await drawn(page), pathOf(await page.locator(":focus span").textContent()));
  assert.equal(await page.locator('button[tabindex="0"]').count(), 2);
});

test("a path shows a blank's letter, each visit of a tile, and a step over the edge", async (context) => {
  writeFileSync(join(folder, "list.txt"), "tot\ncab\n");
  const page = await revealed(context, ["key", "axxc/?xxx/xxxx/xtox", "-d", "list.txt", "--wrap", "--reuse"]);
  await entry(page, "tot").hover();
  assert.deepEqual(await drawn(page), [13, 14, 13]);
  await entry(page, "cab").hover();
  assert.equal(await page.locator('.key [data-cell="4"]').textContent(), "B");
  // No stroke runs back across the board.
  assert.ok((await page.locator(".key .trail").evaluate((/** @type {SVGPathElement} */ trail) => trail.getTotalLength())) < 2.5);
  await page.mouse.move(0, 0);
  assert.equal(await page.locator('.key [data-cell="4"]').textContent(), "?");
});

test("a worksheet's key lists its words and no other", async (context) => {
  const page = await open(context, ["key", "ca/ts"]);
  for (const kind of ["straight", "winding", "cover"]) {
    await reopen(page, ["worksheet", SPELLINGS, "--kind", kind]);
    assert.equal(await page.locator(".key :is(.solved, figure):visible").count(), 0);
    await flipSwitch(page);
    assert.deepEqual(await shown(page), SPELLINGS.split(",").sort());
    await entry(page, "icecream").hover();
    const tiles = (await drawn(page)).map((cell) => page.locator(`.key [data-cell="${cell}"]`).textContent());
    assert.equal((await Promise.all(tiles)).join(""), "ICECREAM");
  }
});

test("a word's definition comes with its path, and only on request", async (context) => {
  /** @type {(...options: string[]) => Promise<string>} */
  const definition = async (...options) => {
    const page = await revealed(context, ["key", BOARD, ...options]);
    await entry(page, "plates").hover();
    return page.locator(".definition").textContent();
  };
  assert.match(await definition("--define"), /^plates — form of plate: /);
  assert.equal(await definition(), "");
});

test("the page and its script speak the sheet's language, and mark that of the words", async (context) => {
  const page = await revealed(context, ["key", "ha/su", "--lang", "de", "--sheet-lang", "fr"]);
  await page.locator('.key [data-cell="0"]').click();
  assert.match(await page.locator(".key .status").textContent(), /^Mots qui peuvent passer par cette case.: \d+ sur \d+\.$/);
  assert.equal(await page.locator("html").getAttribute("lang"), "fr");
  assert.match(await page.locator('[data-word="haus"] span:lang(de)').textContent(), /Haus/);
});

test("a title stays text", async (context) => {
  const title = "</title><script>throw 1</script> & <b>x";
  const page = await open(context, ["key", BOARD, "--title", title]);
  assert.deepEqual([await page.title(), await page.locator("h1").first().textContent()], [title, title]);
  const svg = await open(context, ["key", BOARD, "--title", title], SCREENS.laptop, "key.svg");
  assert.equal(await svg.title(), title);
  assert.equal(await svg.locator("parsererror, script").count(), 0);
});

test("a path shows how it reads an either-or tile", async (context) => {
  writeFileSync(join(folder, "list.txt"), "bat\nbet\n");
  const page = await revealed(context, ["key", "b[a/e]/tx", "-d", "list.txt"]);
  const face = () => page.locator('.key [data-cell="1"]').textContent();
  for (const word of ["bat", "bet"]) {
    await entry(page, word).hover();
    assert.equal(await face(), word[1].toUpperCase());
  }
  await page.mouse.move(0, 0);
  assert.equal(await face(), "A/E");
});

test("with definitions, a tap on a phone holds the word that was tapped", async (context) => {
  const page = await revealed(context, ["key", BOARD, "--define", "--min-length", "7"], SCREENS.phone);
  for (const word of ["general", "painter", "planets", "integers"].filter((word) => solve(BOARD).some((it) => it.word === word))) {
    await entry(page, word).evaluate((element) => element.scrollIntoView({ block: "end" }));
    const { x, y, width, height } = await entry(page, word).boundingBox();
    await swipe(page, [{ x: x + width / 2, y: y + height / 2 }]);
    assert.equal(await page.locator(".held span").textContent(), word);
    assert.equal(Math.round((await entry(page, word).boundingBox()).y), Math.round(y));
  }
});

test("a reload stays on its key, whose answers are two keys away", async (context) => {
  writeFileSync(join(folder, "boards.txt"), gridlex("generate", "--count", "6", "--seed", "1"));
  const page = await open(context, ["key", "--batch", "boards.txt"]);
  await page.locator("#puzzle-3 header a").press("Enter");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.locator("#key-3 .flip:focus").textContent(), "Hide answers");
  await page.locator("#key-5 li").last().scrollIntoViewIfNeeded();
  await page.reload();
  await page.waitForFunction(() => Math.abs(document.querySelector("#key-5").getBoundingClientRect().top) < 80);
  assert.equal(await page.getByRole("switch").isChecked(), false);
});

test("the index of a file of puzzles alone is on the screen, and multipliers can be read", async (context) => {
  writeFileSync(join(folder, "boards.txt"), "a:dl,t,e,s/r,i,n:tw,g/l,e,a,d/s,o,m,e\n".repeat(5));
  for (const screen of [SCREENS.phone, SCREENS.laptop]) {
    const page = await open(context, ["key", "--batch", "boards.txt", "--rules", "ruzzle", "--pages", "puzzle"], screen);
    await page.locator("#puzzle-4").scrollIntoViewIfNeeded();
    await page.getByText("Index").click();
    for (const part of ["summary", ".index a >> nth=0", ".index a >> nth=-1"]) {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      assert.ok(x >= 0 && y >= 0 && x + width <= screen.viewport.width && y + height <= screen.viewport.height, part);
    }
    assert.ok((await page.locator(".tile i").first().evaluate((label) => parseFloat(getComputedStyle(label).fontSize))) >= 11);
  }
});
