import assert from "node:assert/strict";
import { test } from "node:test";
import { emptyCache } from "../browsers.js";
import { BOARD, gridlex, solve } from "../support.js";
import { atBothSizes, audit, count, field, listed, press, see, upload, visit } from "./support.js";

const used = (page) => page.locator(".tile.used").evaluateAll((tiles) => tiles.map((tile) => tile.dataset.cell));

atBothSizes("words appear as a board is typed, best first, and one draws its path", "", async (page, size) => {
  await audit(page);
  await field(page, "Board").pressSequentially("perslatg");
  await see(page, "lacks 8 tiles");
  await count(page, "pers/latg");
  await field(page, "Board").pressSequentially("sineters");
  await count(page, BOARD);
  const best = solve(BOARD, "--top", "72");
  assert.deepEqual(
    await listed(page),
    best.map(({ word }) => word),
  );
  await page.locator(".words li").nth(60).click();
  await page.getByRole("heading", { name: best[60].word }).waitFor();
  assert.deepEqual(await used(page), best[60].path.map(String).sort());
  const { y, height } = await page.locator(".board").boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height, "the board stays in sight");
  if (size === "phone")
    await press(page, "Next word").then(() => page.getByRole("heading", { name: best[61].word }).waitFor());
  await press(page, /Show more/);
  await page.locator(".words li").nth(359).waitFor();
});

atBothSizes("filters, tile counts and definitions", `#solve?board=${BOARD}`, async (page) => {
  await field(page, "Filter").fill("plaster");
  await count(page, BOARD, "--pattern", "*plaster*");
  await page.locator(".words li", { hasText: /^plaster\d/ }).click();
  await see(page, /mixture of lime/);
  await press(page, "Clear them");
  await page.getByText("More filters").click();
  await field(page, "Tile counts").check();
  const { starts, uses } = JSON.parse(gridlex("solve", BOARD, "--tiles", "--format", "json")).tiles[0][0];
  await press(page, `P, row 1, column 1, ${starts} words start here and ${uses} use it`);
  await count(page, BOARD, "--through", "A1");
  await field(page, "Starts on").check();
  await field(page, "Show").selectOption("familiar");
  await count(page, BOARD, "--starts", "A1", "--only", "familiar");
  await audit(page);
});

test("the keyboard reaches every word with one Tab stop", async (context) => {
  const { page } = await visit(context, "#solve?board=ca/ts");
  await page.getByRole("listbox").press("End");
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("heading", { name: (await listed(page)).at(-2), exact: true }).waitFor();
});

test("the address holds the board, the game and the language", async (context) => {
  const { page } = await visit(context);
  await field(page, "Language of the words").selectOption("de");
  await field(page, "Game").selectOption("word-hunt");
  await field(page, "Board").fill("ha.\nus?");
  await page.waitForURL(/board=ha.*lang=de.*word-hunt/);
  const other = (await visit(context, new URL(page.url()).hash)).page;
  await count(other, "ha./us?", "--lang", "de", "--rules", "word-hunt");
  await field(other, "Filter").fill("haus");
  await other.locator("[lang=de]", { hasText: "Haus" }).first().waitFor();
});

test("bad input and bad addresses are explained, and nothing typed is lost", async (context) => {
  const { page, site } = await visit(context);
  await field(page, "Board").fill("<img src=x>/ab");
  await page.locator(".error").waitFor();
  await audit(page);
  await page.reload();
  assert.equal(await field(page, "Board").inputValue(), "<img src=x>/ab");
  await page.goto(`${site.address}#solve?board=ca/ts&rules=<b>x</b>&lang=constructor`);
  await see(page, "“rules=<b>x</b>” is not a setting");
  assert.equal(await page.getByRole("listbox").count(), 0);
  await press(page, "Solve it anyway");
  await see(page, "9 words");
  await press(page, "Bring mine back");
  assert.equal(await field(page, "Board").inputValue(), "<img src=x>/ab");
  await page.goto(`${site.address}#nowhere`);
  await see(page, "There is no page called “nowhere”");
  await upload(page, ["board.csv", "c,a\n1,s\n"]);
  await see(page, /^board\.csv: /);
  await upload(page, ["board.csv", "d,o\ng,s\n"]);
  await count(page, "do/gs");
});

test("a slow search can be cancelled, or typed over", async (context) => {
  const { page } = await visit(context);
  const endless = "a?e?i?/?s?t?r/o?n?l?/?e?a?i/t?s?r?/?n?o?e";
  await field(page, "Board").fill(endless);
  await press(page, "Cancel");
  await see(page, "You stopped this");
  await press(page, "Try again");
  await page.getByRole("progressbar").waitFor();
  await field(page, "Board").fill("ca/ts");
  await see(page, "9 words");
});

test("a large board shows the part around a word", async (context) => {
  const { page } = await visit(context);
  const board = gridlex("generate", "--size", "60x60", "--seed", "1").trim();
  await field(page, "Board").fill(board);
  await see(page, /from row \d+, column \d+/);
  const [{ word }] = solve(board, "--top", "1");
  const shown = (await page.locator(".tile.used").allTextContents()).join("").toLowerCase();
  assert.deepEqual([...shown].sort(), [...word].sort());
});

test("a lost file is reported, and can be tried again", async (context) => {
  const { page, site } = await visit(context, "#solve?board=ca/ts");
  await see(page, "9 words");
  site.lost = /fr-words/;
  await field(page, "Language of the words").selectOption("fr");
  await see(page, /cannot be loaded/);
  site.lost = /^$/;
  await emptyCache(page);
  await press(page, "Try again");
  await count(page, "ca/ts", "--lang", "fr");
});

test("after one visit, everything works with the host gone", async (context) => {
  const { page, site } = await visit(context, "", { serviceWorkers: "allow" });
  await see(page, "Works offline");
  site.close();
  await emptyCache(page);
  await page.goto("about:blank");
  await page.goto(`${site.address}#solve?board=ha/us&lang=nl`);
  await count(page, "ha/us", "--lang", "nl");
  await press(page, "Print");
  await page.getByRole("img", { name: /^Page 1,/ }).waitFor();
});
