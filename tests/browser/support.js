// What the tests share: the program, a folder to run it in, a browser, and poppler to read PDF back.
// GRIDLEX names the program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./browsers.js";

/** @typedef {import("playwright-core").Page} Page */

export const BOARD = "pers/latg/sine/ters";
export const SPELLINGS = "friend,because,people,school,about,class,separate,necessary,ice cream,Wednesday,beautiful,rhythm";
/** @type {Record<string, import("playwright-core").BrowserContextOptions>} */
export const SCREENS = {
  phone: { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1366, height: 680 } },
  projector: { viewport: { width: 1920, height: 1080 } },
  "laptop at 200%": { viewport: { width: 683, height: 340 }, deviceScaleFactor: 2 },
};
export const folder = mkdtempSync(join(tmpdir(), "gridlex-"));

/** @type {(program: string, ...args: string[]) => string} */
export const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8", maxBuffer: 1e8 });
/** @type {(...args: string[]) => string} */
export const gridlex = (...args) => run(process.env.GRIDLEX ?? "gridlex", ...args, "--quiet");
/** @type {(...args: string[]) => {word: string, path: [number, number][]}[]} */
export const solve = (...args) => JSON.parse(gridlex("solve", ...args, "--format", "json")).words;
/** @type {(file: string) => string[]} */
export const pdfPages = (file) => run("pdftotext", file, "-").split("\f").slice(0, -1);
/** @type {(pages: string[], words: string[]) => string[]} */
export function missingFrom(pages, words) {
  const printed = new Set(pages.join(" ").normalize("NFKC").split(/[^\p{L}\p{M}]+/u));
  return words.filter((word) => !printed.has(word));
}

export const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Opens what a command writes, with the network off. The test fails on a script error or any other request.
 * @param {import("node:test").TestContext} context
 * @param {string[]} args
 */
export async function open(context, args, screen = SCREENS.laptop, file = "key.html") {
  gridlex(...args, "-o", file);
  const visitor = await browser.newContext({ offline: true, ...screen });
  visitor.setDefaultTimeout(30_000);
  const url = pathToFileURL(join(folder, file)).href;
  const faults = [];
  visitor.on("weberror", (fault) => faults.push(fault.error()));
  visitor.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  context.after(async () => {
    await visitor.close();
    assert.deepEqual(faults, []);
  });
  const page = await visitor.newPage();
  await page.goto(url);
  return page;
}

/** @type {(page: Page, args: string[]) => Promise<unknown>} Shows what another command writes, which is quicker than a new window. */
export function reopen(page, args) {
  gridlex(...args, "-o", "key.html");
  return page.reload();
}

/** @type {(page: Page) => Promise<void>} As a finger would, with no scrolling to reach it. */
export async function flipSwitch(page) {
  const { x, y, width, height } = await page.getByRole("switch").boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** @type {(page: Page) => Promise<string[]>} The text of each page that the browser prints. */
export async function print(page) {
  await page.pdf({ path: join(folder, "printed.pdf"), preferCSSPageSize: true });
  return pdfPages("printed.pdf");
}
