// Solving word searches and Strands.

import assert from "node:assert/strict";
import { test } from "node:test";
import { emptyCache, goBack } from "../browsers.js";
import { SCREENS, gridlex, missingFrom, pdfPages } from "../support.js";
import {
  PHONES,
  atBothSizes,
  audit,
  download,
  field,
  go,
  holds,
  onEachPhone,
  press,
  secondTab,
  see,
  settles,
  shared,
  visit,
} from "./support.js";

/** It has "toad" twice, "newt" but for one letter, and no "heron". */
const GRID = "L I L Y P A D\nF T O A D H I\nR N E X T Y O\nO T H E R E U\nG D A O T Z Z";
const POND = `Pond life\n\n${GRID}\n\nFind these words: frog, lily pad, toad, Newt, heron\n`;
const ROWS = ["dragon", "gorylf", "enfero", "wtdhin", "ponlfe", "tadwon", "lopmin", "eotter"];
const STRANDS = `#puzzles?strands=${ROWS.join("/")}&count=8`;
/** Its letters make so many words that no search of it ends. */
const ENDLESS = Array.from({ length: 11 }, (_, row) => "seratinelsotarednisel".slice(row, row + 11)).join("/");

const marks = (page, look = "") => page.locator(`.mark${look}`).count();
const wordsInSight = (page) => page.locator(".strand-list bdi").allTextContents();
const sharedLink = async (page) => new URL(await shared(page)).hash;
const idle = (page) => page.locator("[aria-label=Hints][aria-busy=false]").waitFor();

/** The letter that is drawn in the middle of a mark's ring. */
const ringed = (page, look) =>
  page.locator(`.mark${look} circle`).evaluate((ring) => {
    const { x, y, width, height } = ring.getBoundingClientRect();
    const isInMiddle = (letter) => {
      const box = letter.getBoundingClientRect();
      return Math.hypot(box.x + box.width / 2 - x - width / 2, box.y + box.height / 2 - y - height / 2) < width / 4;
    };
    return [...document.querySelectorAll(".marked-frame text")].find(isInMiddle)?.textContent;
  });

/** Whether nothing covers the top or the foot of an element, and both are in the window. */
const isUncovered = (locator) =>
  locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
  });

/** The program's sets, each as its words in the order in which the site gives them. */
function setsOf(...options) {
  const lines = gridlex("cover", ROWS.join("/"), "--word-count", "8", "--spanning", "--format", "json", ...options);
  const inOrder = ({ words }) => [...words.filter(({ span }) => !span), ...words.filter(({ span }) => span)];
  return lines.trim().split("\n").map((line) => inOrder(JSON.parse(line)).map(({ text }) => text));
}

atBothSizes("a pasted word search, its near miss and its key", "#puzzles", async (page) => {
  await audit(page);
  await field(page, "Word search and its words").fill(POND);
  await see(page, "3 of 5 words found · 2 missing");
  await see(page, "Newt is missing. It would be there if row 3, column 4 were W, not X.");
  await see(page, "hinextyothereuzz");
  assert.equal(await marks(page), 5);
  await settles(() => ringed(page, ".near"), "X");
  await audit(page);

  await page.getByRole("radio", { name: "toad 2 places" }).check();
  await see(page, "toad (1 of 2) is from row 2, column 2 to row 2, column 5.");
  await press(page, "Next place");
  await see(page, "toad (2 of 2) is from row 5, column 5 to row 5, column 2.");
  await audit(page);
  await page.getByRole("radio", { name: "heron missing" }).check();
  await see(page, "heron is not in the grid.");
  await page.keyboard.press("ArrowRight");
  await see(page, "frog is from row 2, column 1 to row 5, column 1.");

  await field(page, "Word search and its words").fill(POND.replace("X", "W").replace(", heron", ""));
  await page.reload();
  await see(page, "4 of 4 words found");
  const pages = pdfPages(await download(page, "Download the key"));
  assert.deepEqual(missingFrom([pages.join(" ").toLowerCase()], ["pond", "frog", "lily", "newt", "toad"]), []);
});

test("a grid's file with a separate bank goes into a link", async (context) => {
  const { page } = await visit(context, "#puzzles");
  const file = { name: "pond.csv", mimeType: "", buffer: Buffer.from(`\uFEFF${GRID.replaceAll(" ", ",")}`, "utf16le") };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await page.locator(".message.error").waitFor();
  assert.doesNotMatch(await page.locator(".message.error").innerText(), /--|`/);
  await field(page, "Words to find").fill("frog\nlily pad");
  await see(page, "2 of 2 words found");
  // Another tab's puzzle is the last to be saved, and this tab's file must outlast that.
  const other = await secondTab(page);
  await press(other, "Remove pond.csv");
  await other.close();
  await page.reload();
  await see(page, "2 of 2 words found");

  const stranger = (await visit(context, await sharedLink(page))).page;
  await see(stranger, "2 of 2 words found");
  await holds(stranger, "Words to find", "frog\nlily pad");
});

test("a slip in a file is mended in its text, and what was typed can be brought back", async (context) => {
  const { page } = await visit(context, "#puzzles", SCREENS.phone);
  const label = "Word search and its words";
  await field(page, label).fill(GRID);
  await see(page, "or give them in “Words to find”.");
  await field(page, "Words to find").waitFor();
  const slipped = POND.replace("X", "3");
  const file = { name: "pond.txt", mimeType: "", buffer: Buffer.from(slipped.replaceAll("\n", "\r\n")) };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await press(page, "Edit its text");
  await holds(page, label, slipped);
  await press(page, "Undo");
  await press(page, "Remove pond.txt");
  await holds(page, label, GRID);
  await press(page, "Undo");
  await press(page, "Edit its text");
  await field(page, label).fill(POND.replace("X", "W"));
  await see(page, "4 of 5 words found");
});

onEachPhone("the board is in sight with a hint, and a found word's fault is under its field", STRANDS, async (page) => {
  const board = page.locator(".marked-frame");
  await press(page, "Show one word");
  await page.getByRole("button", { name: /^Confirm/ }).evaluate((button) => button.scrollIntoView({ block: "center" }));
  await settles(() => isUncovered(board), true);

  await field(page, "Words already found").fill("zebra");
  await press(page, "Add");
  await page.locator(".adding + .status .error", { hasText: "zebra" }).waitFor();
});

test("a large grid is drawn only where it is in sight, and goes to the picked word", async (context) => {
  const { page } = await visit(context, "#puzzles", SCREENS.phone);
  const side = 400;
  const nameOf = (row) => `w${[...String(row).padStart(3, "0")].map((digit) => "abcdefghij"[digit]).join("")}z`;
  const words = Array.from({ length: side }, (_, row) => nameOf(row));
  const rows = words.map((word, row) => word.padStart(Math.max(row, 5), "o").padEnd(side, "o"));
  await page.getByText("Give the words separately").click();
  await field(page, "Words to find").fill(words.join("\n"));
  await page.locator("input[type=file]").first().setInputFiles({ name: "big.txt", mimeType: "", buffer: Buffer.from(rows.join("\n")) });
  await see(page, "400 of 400 words found");
  await see(page, "These are the first 200 of 400.");
  await field(page, "Filter").fill(nameOf(350));
  await page.getByRole("radio", { name: nameOf(350) }).check();
  await see(page, "from row 351, column 346 to row 351, column 350");
  const isInSight = (mark) => {
    const inner = mark.getBoundingClientRect();
    const outer = mark.closest(".marked-frame").getBoundingClientRect();
    return inner.left > outer.left && inner.right < outer.right && inner.top > outer.top && inner.bottom < outer.bottom;
  };
  await settles(() => page.locator(".mark.current").evaluate(isInSight), true);
  await settles(() => ringed(page, ".current"), "W");
  assert.ok((await page.locator(".marked-frame text").count()) < 5000);
});

atBothSizes("Strands gives nothing unasked, then a word at a time, then all", "#puzzles", async (page) => {
  const [first, second] = setsOf("--top", "2");
  await page.getByRole("radio", { name: "Strands" }).check();
  await audit(page);
  await field(page, "Board").fill(ROWS.join("").slice(0, 36));
  await see(page, "The board lacks 12 letters.");
  await field(page, "Board").fill(`${ROWS.join("")}s`);
  await see(page, "The board has 1 letter too many");
  await field(page, "Board").fill([...ROWS.join("").toUpperCase()].join(" "));
  await field(page, "Number of words").selectOption("8");
  await page.getByRole("button", { name: "Show one word" }).waitFor();
  assert.equal(await page.locator(".marked-frame svg").getAttribute("viewBox"), "0 0 600 800");
  assert.equal(await marks(page), 0);

  await press(page, "Show one word");
  await settles(() => wordsInSight(page), first.slice(0, 1));
  await page.getByRole("button", { name: "Show one word" }).press("Enter");
  await settles(() => wordsInSight(page), [first[1], first[0]]);
  await page.reload();
  await settles(() => wordsInSight(page), [first[1], first[0]]);
  assert.equal(await marks(page), 2);

  await press(page, "Show all");
  await settles(() => wordsInSight(page), first);
  assert.equal(await marks(page), 8);
  assert.equal(await marks(page, ".spanning"), 1);
  await audit(page);
  await press(page, "Next set");
  await settles(() => wordsInSight(page), second);
  await press(page, "Hide the words");
  await settles(() => marks(page), 0);
});

test("the words that a player has found narrow Strands, and spoil no other", async (context) => {
  const { page } = await visit(context, STRANDS);
  const found = ["pond life", "dragonfly", "tadpole", "minnow", "heron", "newt"];
  await field(page, "Words already found").fill(found.join(", ").toUpperCase());
  await page.keyboard.press("Enter");
  await see(page, "6 of 8 words");
  await press(page, "Show one word");
  await see(page, "7 of 8 words");
  await press(page, "Confirm frog");
  await page.getByRole("button", { name: "Found frog" }).waitFor();
  await idle(page);
  assert.deepEqual(await wordsInSight(page), ["dragonfly", "frog", "heron", "minnow", "newt", "tadpole", "pond life"]);

  await field(page, "Words already found").fill("zebra");
  await press(page, "Add");
  await page.locator(".message.error", { hasText: "zebra" }).waitFor();
  assert.doesNotMatch(await page.locator(".message.error").innerText(), /--|`/);
  await press(page, "Remove zebra");
  await see(page, "7 of 8 words");
  await field(page, "Number of words").selectOption("9");
  await see(page, "No set of words from this dictionary fits.");

  await field(page, "Board").fill("frog/toad");
  await see(page, "have gone with their board");
  assert.equal(await page.getByRole("list", { name: "Your words" }).count(), 0);
  await press(page, "Undo");
  await page.getByRole("button", { name: "Remove frog" }).waitFor();
});

test("a search at its budget says so, and one with no limit can be stopped", async (context) => {
  const { page } = await visit(context, `#puzzles?strands=${ENDLESS}`);
  await press(page, "Show one word");
  await see(page, "The search reached its limit");
  assert.equal(await page.getByText(/No set|no other set/).count(), 0);
  await press(page, "Search with no limit");
  await press(page, "Cancel");
  await see(page, "You stopped this.");
  await field(page, "Board").fill("frog/toad");
  await field(page, "One spans the board").uncheck();
  await press(page, "Show all");
  await see(page, "2 of 2 words");
});

test("a link carries the puzzle without its hints, and each tab and step of history keeps its own", async (context) => {
  const { page, site } = await visit(context, STRANDS);
  await field(page, "Words already found").fill("pond life, dragonfly, tadpole, minnow");
  await press(page, "Add");
  await see(page, "4 of 8 words");
  const link = await sharedLink(page);
  assert.equal(link, `${STRANDS}&lang=en`);
  const stranger = (await visit(context, link)).page;
  await holds(stranger, "Number of words", "8");
  await idle(stranger);
  assert.equal(await marks(stranger), 0);

  const other = await secondTab(page, `${site.address}#puzzles?strands=frog/toad&spanning=0`);
  await press(other, "Show all");
  await see(other, "2 of 2 words");
  await go(page, "Play");
  await page.reload();
  await go(page, "Puzzles");
  await see(page, "4 of 8 words");

  await page.goto(`${site.address}#puzzles?search=frog/toad&words=toad`);
  await see(page, "1 of 1 word found");
  await goBack(page);
  await see(page, "4 of 8 words");
  await page.goto(`${site.address}#puzzles?strands=lily/newt`);
  await holds(page, "Board", "lily/newt");
  await press(page, "Undo");
  await see(page, "4 of 8 words");
});

test("a link with an unknown setting is solved only on request", async (context) => {
  const { page } = await visit(context, "#puzzles?search=frog/toad&words=toad&level=3");
  await see(page, "“level=3” is not a setting");
  await page.reload();
  await press(page, "Solve it anyway");
  await see(page, "1 of 1 word found");
});

test("the examples and the navigation fit the narrowest phone", async (context) => {
  const { page } = await visit(context, "#puzzles", PHONES.small);
  await press(page, "Try an example");
  await see(page, "lookundereverypebble");
  await audit(page);
  await page.getByRole("radio", { name: "Strands" }).check();
  await press(page, "Try an example");
  await press(page, "Show all");
  await see(page, "8 of 8 words");
  await audit(page);
  const fits = (links) => links.map((link) => link.scrollWidth <= link.clientWidth && link.getBoundingClientRect().right <= 320);
  assert.deepEqual(await page.locator("nav a").evaluateAll(fits), Array(5).fill(true));

  // This is the narrowest window that has the screens and the language in one row.
  await page.setViewportSize({ width: 832, height: 700 });
  const { x, width } = await field(page, "Language of the words").boundingBox();
  assert.ok(width > 100 && x + width <= 832, `${width} wide, from ${x}`);
});

test("both kinds are solved with the host gone", async (context) => {
  const { page, site } = await visit(context, "", { serviceWorkers: "allow" });
  await see(page, "Works offline");
  site.close();
  await emptyCache(page);
  await page.goto("about:blank");
  await page.goto(site.address + STRANDS);
  await press(page, "Show all");
  await see(page, "8 of 8 words");
  await page.getByRole("radio", { name: "Word search" }).check();
  await press(page, "Try an example");
  await see(page, "6 of 6 words found");
});
