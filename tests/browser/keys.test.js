// Drives the HTML key in Chromium, and reads the PDF back with poppler.
// GRIDLEX names the program, and CHROMIUM the browser if it is not `chromium` on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const BOARD = "pers/latg/sine/ters";
const folder = mkdtempSync(join(tmpdir(), "gridlex-"));

/** @type {(program: string, ...args: string[]) => string} */
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" });
/** @type {(...args: string[]) => string} */
const gridlex = (...args) => run(process.env.GRIDLEX ?? "gridlex", ...args, "--quiet");
/** @type {(file: string) => Set<string>} */
const pdfWords = (file) => new Set(run("pdftotext", file, "-").split(/[^\p{L}\p{M}]+/u));

/** @type {{word: string, path: [number, number][]}[]} */
const words = JSON.parse(gridlex("solve", BOARD, "--format", "json")).words;
const executablePath = process.env.CHROMIUM ?? run("sh", "-c", "command -v chromium").trim();
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Opens a new key with the network off. The test fails on a script error or any other request.
 * @param {import("node:test").TestContext} context
 * @param {string[]} args
 * @param {import("playwright-core").BrowserContextOptions} options
 */
async function open(context, args = [BOARD], options = {}) {
  gridlex("key", ...args, "-o", "key.html");
  const page = await browser.newPage({ offline: true, ...options });
  const [url, faults] = [pathToFileURL(join(folder, "key.html")).href, []];
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  context.after(() => assert.deepEqual(faults, []));
  await page.goto(url);
  return page;
}

/** @type {(page: import("playwright-core").Page, word: string) => Promise<void>} */
async function assertDrawn(page, word) {
  const points = words.find((entry) => entry.word === word).path.map(([row, column]) => [column + 0.5, row + 0.5]);
  assert.equal(await page.locator(".key .board polyline").getAttribute("points"), points.join(" "));
}

/** @type {(page: import("playwright-core").Page) => Promise<string[]>} */
const shown = async (page) => (await page.locator("li:visible span").allTextContents()).sort();

test("pointing at a word or tabbing to it draws its path", async (context) => {
  const page = await open(context);
  assert.deepEqual(await shown(page), words.map((entry) => entry.word));
  await page.locator('[data-word="plates"] button').hover();
  await assertDrawn(page, "plates");
  await page.mouse.move(0, 0);
  await page.locator("li button").first().focus();
  await page.keyboard.press("Tab");
  await assertDrawn(page, await page.locator("li span").nth(1).textContent());
});

test("a tile, the filter and the toggle narrow the words", async (context) => {
  const page = await open(context);
  const tile = page.locator('.key [data-cell="7"]');
  await tile.click();
  const using = words.filter((entry) => entry.path.some(([row, column]) => row === 1 && column === 3));
  assert.deepEqual(await shown(page), using.map((entry) => entry.word));
  await tile.click();
  await page.getByLabel("Filter words").fill("PLAS");
  assert.deepEqual(await shown(page), words.map((entry) => entry.word).filter((word) => word.includes("plas")));
  await page.getByText("Hide answers").click();
  assert.deepEqual(await shown(page), []);
  await page.getByText("Show answers").click();
  assert.ok((await shown(page)).includes("plaster"));
});

test("on a phone nothing overflows, and a tapped word's path is in view", async (context) => {
  const page = await open(context, [BOARD], { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.locator('[data-word="plates"] button').tap();
  await assertDrawn(page, "plates");
  const board = await page.locator(".key .board").boundingBox();
  assert.ok(board.y >= 0 && board.y + board.height < 350);
});

test("a word's definition comes with its path, and only on request", async (context) => {
  /** @type {(...options: string[]) => Promise<string>} */
  const definition = async (...options) => {
    const page = await open(context, [BOARD, ...options]);
    await page.locator('[data-word="plates"] button').hover();
    return page.locator(".definition").textContent();
  };
  assert.match(await definition("--define"), /^plates — form of plate: /);
  assert.equal(await definition(), "");
});

test("a title stays text", async (context) => {
  const title = "</title><script>throw 1</script> & <b>x";
  const page = await open(context, [BOARD, "--title", title]);
  assert.deepEqual([await page.title(), await page.locator("h1").first().textContent()], [title, title]);
  gridlex("key", BOARD, "--title", title, "-o", "key.svg");
  const svg = await browser.newPage();
  await svg.goto(pathToFileURL(join(folder, "key.svg")).href);
  assert.equal(await svg.title(), title);
  assert.equal(await svg.locator("parsererror, script").count(), 0);
});

test("the page prints every word, and none beside the puzzle", async (context) => {
  const page = await open(context);
  await page.pdf({ path: join(folder, "printed.pdf"), preferCSSPageSize: true });
  const printed = new Set([...pdfWords("printed.pdf")].map((word) => word.normalize("NFKC")));
  assert.deepEqual(words.filter((entry) => !printed.has(entry.word)), []);
  assert.doesNotMatch(run("pdftotext", "-l", "1", "printed.pdf", "-"), /Answer key|plates/);
});

test("the PDF's text holds every word, on either paper, in an embedded font", () => {
  for (const [paper, size] of [["a4", /A4/], ["letter", /letter/]]) {
    gridlex("key", BOARD, "--paper", String(paper), "-o", "key.pdf");
    const printed = pdfWords("key.pdf");
    assert.deepEqual(words.filter((entry) => !printed.has(entry.word)), []);
    assert.match(run("pdfinfo", "key.pdf"), new RegExp(size));
    assert.match(run("pdffonts", "key.pdf"), /DejaVuSans .* yes +yes/);
  }
});

test("the PDF's text holds accents, Greek and Cyrillic", () => {
  const list = ["côté", "λόγος", "мой", "fluff"];
  writeFileSync(join(folder, "list.txt"), list.join("\n"));
  gridlex("key", "coteх/λόγοσ/хмойх/fluff", "--dict", "list.txt", "-o", "key.pdf");
  assert.deepEqual(list.filter((word) => !pdfWords("key.pdf").has(word)), []);
});

test("a PDF title runs each script in its own direction", () => {
  gridlex("key", BOARD, "--title", "שלום Friday 12", "-o", "key.pdf");
  assert.match(run("pdftotext", "-l", "1", "key.pdf", "-"), /Friday 12/);
});
