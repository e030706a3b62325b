// Visiting the built site, at each size.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { COLOUR_SCHEMES, nextDownload } from "../browsers.js";
import { SCREENS, browser, folder, solve } from "../support.js";
import { host } from "./host.js";

/** Each worker compiles the engine anew, which a busy machine does slowly. */
const PATIENCE_MS = 60_000;
const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** A test fails on a script error, and on any request that is not for the site's own files. */
export async function visit(context, hash = "", options = {}) {
  const site = await host();
  const visitor = await browser.newContext({ locale: "en-GB", serviceWorkers: "block", ...SCREENS.laptop, ...options });
  const [page, faults] = [await visitor.newPage(), []];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  visitor.on(
    "request",
    (request) =>
      request.url().startsWith(site.address) || request.url().startsWith("blob:") || faults.push(request.url()),
  );
  context.after(async () => {
    await visitor.close();
    site.close();
    assert.deepEqual(faults, []);
    assert.deepEqual(
      site.sent.filter(({ url }) => url.includes("?")),
      [],
    );
  });
  await page.goto(site.address + hash);
  return { page, site };
}

const phone = (width, height) => ({ ...SCREENS.phone, viewport: { width, height } });
export const PHONES = { small: phone(320, 568), usual: phone(360, 640), sideways: phone(640, 360) };

export function onEachPhone(name, hash, body) {
  for (const [size, screen] of Object.entries(PHONES)) {
    test(`${name}, on a ${size} phone`, async (context) => {
      const { page, site } = await visit(context, hash, screen);
      await body(page, site);
    });
  }
}

export function atBothSizes(name, hash, body) {
  for (const size of ["phone", "laptop"]) {
    test(`${name}, on a ${size}`, async (context) => body((await visit(context, hash, SCREENS[size])).page, size));
  }
}

/** Waits for a text. If it does not come, the failure says what the page showed instead. */
export async function see(page, text) {
  try {
    await page.getByText(text).first().waitFor();
  } catch (cause) {
    const shown = (await page.locator("body").innerText()).replace(/\s+/g, " ").slice(0, 1000);
    throw new Error(`“${text}” is not on ${page.url()}, which shows: ${shown}`, { cause });
  }
}

/** Waits until the solver counts as many words as the program does with these arguments. */
export const count = (page, ...args) =>
  see(page, new RegExp(`^${solve(...args).length.toLocaleString("en")} words? ·`));

/** The text that a Share button copies. */
export async function shared(page) {
  await page.evaluate("void (navigator.clipboard.writeText = async (text) => (window.copied = text))");
  await press(page, "Share");
  await see(page, "Copied");
  return String(await page.evaluate("window.copied"));
}

/** Taps each tile of a path in play, and then the last again to send it. */
export async function tapOut(page, path) {
  for (const cell of path) await page.locator(`[data-cell="${cell}"]`).click();
  await page.locator(`[data-cell="${path.at(-1)}"]`).click();
}

export const press = (page, name) => page.getByRole("button", { name }).click();
export const field = (page, label) => page.getByLabel(label, { exact: true });

/** In each colour scheme, axe finds no fault, and nothing is wider than the window. */
export async function audit(page) {
  await page.getByRole("main").waitFor();
  if (await page.evaluate("!window.axe")) await page.evaluate(AXE);
  for (const colorScheme of COLOUR_SCHEMES) {
    await page.emulateMedia({ colorScheme });
    // Every rule runs. Describing each element that passes would take longer than the rules do.
    const violations = await page.evaluate("axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)");
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
  }
  assert.ok((await page.evaluate("document.documentElement.scrollWidth")) <= page.viewportSize().width);
}

/** Saves what a button downloads in the tests' folder, and gives its name. */
export async function download(page, button) {
  const [file] = await Promise.all([nextDownload(page, folder), press(page, button)]);
  return file;
}

export const upload = (page, ...files) =>
  page
    .locator("input[type=file]:not([accept])")
    .setInputFiles(files.map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })));

export const go = (page, screen) => page.getByRole("link", { name: screen }).click();
export const listed = (page) => page.locator(".words li > :first-child").allTextContents();

/** Another tab of the same browser. A script error in it fails the test. */
export async function secondTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  tab.setDefaultTimeout(PATIENCE_MS);
  tab.on("pageerror", (error) => assert.fail(error));
  await tab.goto(address);
  await tab.getByRole("navigation").waitFor();
  return tab;
}

/** Waits until a field has this value. */
export async function holds(page, label, value) {
  const element = await field(page, label).elementHandle();
  const isSo = page.waitForFunction(([element, value]) => element.value === value, [element, value], { polling: 50 });
  await isSo.catch(() => undefined);
  assert.equal(await field(page, label).inputValue(), value);
}

/** The letters of the board in play. */
export async function boardOf(page) {
  await page.locator(".tracer").waitFor();
  const faces = await page.locator(".face").allTextContents();
  return faces.map((face, index) => `${face}${index % 4 === 3 ? "/" : " "}`).join("");
}

export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Gives words to My dictionary, which must be open, and waits until `summary` describes the result. */
export async function useWords(page, use, words, summary) {
  if (words) await field(page, "Your words").fill(words);
  await field(page, use).check();
  await press(page, "Use these words");
  await see(page, summary);
}

/** Waits until `read` gives what is expected. */
export async function settles(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!isDeepStrictEqual(await read(), expected) && Date.now() < deadline) await setTimeout(50);
  assert.deepEqual(await read(), expected);
}

/** Waits until the column of verdicts under this heading has these cells, or with `isStart` begins with them. */
export function columnIs(page, heading, cells, { isStart = false } = {}) {
  const column = (rows, heading) => {
    const index = [...(rows[0]?.cells ?? [])].findIndex((cell) => cell.textContent === heading);
    return rows.slice(1).map((row) => row.cells[index]?.textContent);
  };
  const read = () => page.locator(".verdicts tr").evaluateAll(column, heading);
  return settles(async () => (await read()).slice(0, isStart ? cells.length : undefined), cells);
}

/** Waits until the dictionary's "Added words" or "Banned words" are these. */
export const houseWordsAre = (page, name, words) =>
  settles(() => page.locator(`ul[aria-label="${name}"] bdi`).allTextContents(), words);
