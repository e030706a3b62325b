// The two browsers, and all that differs in driving them. TEST_BROWSER chooses `chromium` or `firefox`.
// CHROMIUM and FIREFOX name the programs, if they are not on the PATH.
//
// A stock Firefox is driven over WebDriver BiDi. Where Playwright lacks a part of that, the helpers
// below use its session directly, so package.json pins Playwright's version. From 1.65 it also sends
// a command that Firefox ESR does not have.

import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { chromium, firefox } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{x: number, y: number}} Point */

const name = process.env.TEST_BROWSER ?? "chromium";
if (!["chromium", "firefox"].includes(name)) throw new Error(`TEST_BROWSER is “${name}”; choose chromium or firefox`);
export const isFirefox = name === "firefox";

/** Firefox cannot change its scheme while it runs, so it has the one that is not the default. */
export const COLOUR_SCHEMES = /** @type {("dark" | "light")[]} */ (isFirefox ? ["dark"] : ["dark", "light"]);

const FIREFOX_PREFERENCES = {
  "layout.css.prefers-color-scheme.content-override": 0,
  // BiDi cannot empty the cache, and reports no page that comes back from the history's own.
  "browser.cache.disk.enable": false,
  "browser.cache.memory.enable": false,
  "browser.sessionhistory.max_total_viewers": 0,
  // Fewer processes are started for each test.
  "fission.autostart": false,
  "dom.ipc.processPrelaunch.enabled": false,
};

/** @param {...string} programs @returns {string} The first of them that is on the PATH. */
function find(...programs) {
  try {
    const script = programs.map((program) => `command -v ${program}`).join(" || ");
    return execFileSync("sh", ["-c", script], { encoding: "utf8" }).trim();
  } catch {
    throw new Error(`${programs[0]} is not on the PATH; install it, or name it in ${name.toUpperCase()}`);
  }
}

export function launch() {
  if (!isFirefox) return chromium.launch({ executablePath: process.env.CHROMIUM ?? find("chromium") });
  const executablePath = process.env.FIREFOX ?? find("firefox-esr", "firefox");
  return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs: FIREFOX_PREFERENCES });
}

/** @param {any} page One of Firefox's. @returns {any} Its BiDi session. */
const bidi = (page) => page._connection.toImpl(page).delegate._session;

/** @param {Page} page @param {Point[]} points Puts a finger on the first, and lifts it at the last. One point is a tap. */
export async function swipe(page, points) {
  if (isFirefox) {
    const [first, ...rest] = points.map(({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    const finger = { type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions };
    await bidi(page).send("input.performActions", { context: bidi(page).sessionId, actions: [finger] });
    return;
  }
  const session = await page.context().newCDPSession(page);
  for (const [at, point] of points.entries()) {
    await session.send("Input.dispatchTouchEvent", { type: at ? "touchMove" : "touchStart", touchPoints: [point] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** @param {Page} page @param {string} folder @returns {Promise<string>} The name under which its next download is saved there. */
export async function nextDownload(page, folder) {
  const timeout = 60_000;
  if (!isFirefox) {
    const file = await page.waitForEvent("download", { timeout });
    await file.saveAs(join(folder, file.suggestedFilename()));
    return file.suggestedFilename();
  }
  const { status, filepath } = await new Promise((resolve, reject) => {
    bidi(page).once("browsingContext.downloadEnd", resolve);
    setTimeout(() => reject(new Error("no download came")), timeout).unref();
  });
  if (status !== "complete") throw new Error(`the download was ${status}`);
  // Firefox numbers a name that it has saved before.
  const file = basename(filepath).replace(/\(\d+\)(?=\.\w+$)/, "");
  copyFileSync(filepath, join(folder, file));
  return file;
}

/** @param {Page} page @param {number} delta -1 is Back, and 1 is Forward. */
async function traverse(page, delta) {
  await bidi(page).send("browsingContext.traverseHistory", { context: bidi(page).sessionId, delta });
  // Firefox reports no move within a page, but it does report this, which brings `page.url()` up to date.
  await page.waitForFunction("document.readyState === 'complete' && !history.replaceState(history.state, '')");
}

/** @type {(page: Page) => Promise<unknown>} */
export const goBack = (page) => (isFirefox ? traverse(page, -1) : page.goBack());
/** @type {(page: Page) => Promise<unknown>} */
export const goForward = (page) => (isFirefox ? traverse(page, 1) : page.goForward());

/** @param {Page} page */
export async function emptyCache(page) {
  if (isFirefox) return;
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
}
