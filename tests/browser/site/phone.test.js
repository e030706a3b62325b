// On a phone, a board is easy to enter and stays in sight, its print can be read, and nothing moves under a thumb.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARD, solve } from "../support.js";
import {
  PHONES,
  audit,
  count,
  field,
  go,
  holds,
  onEachPhone,
  press,
  see,
  settles,
  shared,
  tapOut,
  visit,
} from "./support.js";

const RING = "pers\nl..g\ns..e\nters";
const LONG_WORDS = "count/verre/oluti/xxxno/xxxsx";

/** Waits until all of the board is above the bar of screens, at a size that can be read. */
function boardIsInSight(page) {
  const isInSight = () => {
    const { top, bottom, width } = document.querySelector(".board").getBoundingClientRect();
    return width > 100 && top >= 0 && bottom <= document.querySelector("nav").getBoundingClientRect().top + 1;
  };
  return page
    .locator(".face")
    .first()
    .waitFor()
    .then(() => settles(() => page.evaluate(isInSight), true));
}

/** The words on the page that lie on more than one line, or are cut off. */
function brokenWords(page) {
  return page.evaluate(() => {
    const broken = [];
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { currentNode: text } = texts;
      if (text.parentElement.closest(".unseen, textarea, select")) continue;
      const isCut = text.parentElement.matches("h2") && text.parentElement.scrollWidth > text.parentElement.clientWidth;
      for (const { 0: word, index } of text.textContent.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top));
        if (lines.size > 1 || isCut) broken.push(word);
      }
    }
    return broken;
  });
}

test("a ring is typed with the key for holes, with spaces, or with no holes at all", async (context) => {
  const { page } = await visit(context, "", PHONES.small);
  await field(page, "Board").click();
  for (const letters of ["pers\nl", "g\ns"]) {
    await page.keyboard.type(letters);
    await page.getByRole("button", { name: "Hole", exact: true }).dblclick();
  }
  await page.keyboard.type("e\nters");
  await holds(page, "Board", RING);
  await count(page, RING);
  await audit(page);

  // No half-typed row is an error.
  const spaced = RING.replaceAll(".", " ");
  for (const [end, lacking] of [
    [6, 3],
    [17, 2],
    [11, 3],
  ]) {
    await field(page, "Board").fill(spaced.slice(0, end));
    await see(page, `lacks ${lacking} tiles`);
  }
  // This is how a phone's keyboard takes two spaces.
  await field(page, "Board").fill("pers\nl ");
  await field(page, "Board").fill("pers\nl. ");
  await page.keyboard.type(spaced.slice(8));
  await count(page, RING);

  for (const bare of ["pers\nlg\nse\nters", "pers lg se ters", "p e r s/l g/s e/t e r s"]) {
    await field(page, "Board").fill(bare);
    await page.getByRole("button", { name: "In the middle" }).press("Enter");
    await holds(page, "Board", RING);
  }
  await field(page, "Board").fill("a\ncat\nstore\ntea\ns");
  await press(page, "At both ends");
  await count(page, "..a../.cat./store/.tea./..s..");
  await field(page, "Board").fill("plate\ns…r\ntones");
  await count(page, "plate/s...r/tones");
});

onEachPhone("each view starts with its board in sight", "", async (page, site) => {
  const scrollDown = () => page.evaluate("scrollTo(0, 1e5)");
  await press(page, "Try an example");
  await boardIsInSight(page);
  await scrollDown();
  await page.goto(`${site.address}#solve?board=tone/sira/lade/mpst`);
  await count(page, "tone/sira/lade/mpst");
  assert.equal(await page.evaluate("scrollY"), 0);
  await press(page, /^OK$/);
  await boardIsInSight(page);
  await audit(page);

  await go(page, "Play");
  await scrollDown();
  await press(page, "Play a new board");
  await page.locator(".tracer").waitFor();
  assert.equal(await page.evaluate("scrollY"), 0);
  await boardIsInSight(page);
  await scrollDown();
  await page.getByRole("button", { name: "Finish" }).dispatchEvent("click");
  await see(page, /^Missed/);
  assert.equal(await page.evaluate("scrollY"), 0);
  await boardIsInSight(page);
});

onEachPhone("no word is broken in the middle", `#solve?board=${LONG_WORDS}&rules=word-hunt`, async (page) => {
  await page.getByRole("heading", { name: /^counterrevolution/ }).waitFor();
  assert.deepEqual(await brokenWords(page), []);
  await press(page, "Play it");
  await press(page, "Play this board");
  const [{ word, path }] = solve(LONG_WORDS, "--sort", "length");
  for (const cell of path) await page.locator(`[data-cell="${cell}"]`).click();
  await see(page, word);
  assert.deepEqual(await brokenWords(page), []);
  await press(page, /^Enter$/);
  await see(page, `${word}: +`);
  assert.deepEqual(await brokenWords(page), []);
  await press(page, "Finish");
  await see(page, /^Missed/);
  assert.deepEqual(await brokenWords(page), []);

  await go(page, "Word lists");
  await field(page, "Words to check").fill("misunderstanding");
  await page.getByRole("cell", { name: "misunderstanding" }).waitFor();
  assert.deepEqual(await brokenWords(page), []);
  await field(page, "Score a round").check();
  await field(page, "Board").fill(LONG_WORDS);
  await field(page, "Words of player 1").fill(`${word} misunderstanding`);
  await page.getByText("1 of 2 words scored").click();
  await page.getByRole("cell", { name: word }).waitFor();
  assert.deepEqual(await brokenWords(page), []);
  await audit(page);
});

onEachPhone("the next-word button stays where it is", `#solve?board=${LONG_WORDS}`, async (page, site) => {
  const stepThrough = async () => {
    const next = page.getByRole("button", { name: "Next word" });
    await next.scrollIntoViewIfNeeded();
    const places = new Set();
    for (let step = 0; step < 8; step++) {
      places.add(JSON.stringify(await next.boundingBox()));
      await next.dispatchEvent("click");
      await page
        .locator(".words li")
        .nth(step + 1)
        .and(page.locator("[aria-selected=true]"))
        .waitFor();
      await page.locator(".meaning", { hasText: /\w\w/ }).waitFor();
    }
    assert.equal(places.size, 1);
  };
  await stepThrough();
  await page.goto(`${site.address}#solve?board=${Array(2).fill("perslatg/sineters").join("/")}`);
  await page.locator(".stage.wide").waitFor();
  await stepThrough();
});

onEachPhone("the small print of tiles can be read, and none covers another", "", async (page) => {
  const faults = (tiles) =>
    tiles.flatMap((tile) => {
      const marks = [...tile.children].map((mark) => ({ mark, box: mark.getBoundingClientRect() }));
      const size = ({ mark }) => parseFloat(getComputedStyle(mark).fontSize);
      const overlap = (a, b, start, end) => Math.min(a.box[end], b.box[end]) - Math.max(a.box[start], b.box[start]);
      // The box of a line is a little taller than its letters.
      const meet = (a, b) => a !== b && overlap(a, b, "left", "right") > 0 && overlap(a, b, "top", "bottom") > 4;
      const isBad = (a) => size(a) < 11 || a.box.width > tile.offsetWidth || marks.some((b) => meet(a, b));
      return marks.filter(isBad).map(({ mark }) => `${tile.dataset.cell} ${mark.className} ${size({ mark })}`);
    });
  await field(page, "Board").fill(BOARD);
  await page.getByText("More filters").click();
  const boards = [
    BOARD,
    "p:tw e r s/l a:dl t g/s i n e/t e r s",
    "[a/e]rst/l[re-]tg/sin[-ing]/ters",
    Array(4).fill("perslatg/sineters").join("/"),
  ];
  for (const hasCounts of [false, true]) {
    await field(page, "Tile counts").setChecked(hasCounts);
    for (const board of boards) {
      await field(page, "Board").fill(board);
      await page.locator(".results[aria-busy=false]").waitFor();
      await count(page, board);
      await page
        .locator(hasCounts ? ".uses" : ".face")
        .first()
        .waitFor();
      assert.deepEqual(await page.locator(".tile").evaluateAll(faults), [], board);
    }
  }
  await audit(page);
});

test("found French words keep their accents", async (context) => {
  const { page } = await visit(context, "#play?board=ecolx/xxxex/foret&lang=fr", PHONES.usual);
  await press(page, "Play this board");
  await tapOut(page, ["0,0", "0,1", "0,2", "0,3", "1,3"]);
  await see(page, "école: +2");
  for (const [guess, answer] of [
    ["ecole", "école: already found"],
    ["foret", /forêt.*: \+2/],
    ["éléz", "éléz: not in the dictionary"],
  ]) {
    await field(page, "Type a word").fill(guess);
    await page.keyboard.press("Enter");
    await see(page, answer);
  }
  // An earlier release kept no spellings.
  await page.evaluate(() => {
    const play = JSON.parse(localStorage.getItem("gridlex.play"));
    delete play.round.found[0].spellings;
    localStorage.setItem("gridlex.play", JSON.stringify(play));
  });
  await page.reload();
  await page.locator(".chips li", { hasText: "école" }).waitFor();
  await press(page, "Finish");
  await page.getByLabel(/^Found/).check();
  await page.getByRole("option", { name: /^école/ }).waitFor();

  await go(page, "Word lists");
  await field(page, "Score a round").check();
  await field(page, "Board").fill("ecol/xxxe");
  await field(page, "Words of player 1").fill("ÉCOLE");
  await page.getByText("1 of 1 word scored").click();
  await page.getByRole("cell", { name: "école" }).waitFor();
});

test("the daily link gives its day's board in its language, and leaves a round in play", async (context) => {
  const faces = async (page) =>
    page
      .locator(".tracer")
      .waitFor()
      .then(() => page.locator(".face").allTextContents());
  const { page } = await visit(context, "#play", PHONES.usual);
  await field(page, "Language of the words").selectOption("fr");
  await press(page, "Play today’s board");
  const french = await faces(page);
  await press(page, "Finish");
  const text = await shared(page);
  assert.match(text, /\(Français\)\. http\S+#play\?day=\d{8}&lang=fr$/);

  const { page: friend, site } = await visit(context, "#play", PHONES.usual);
  await friend.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await friend.reload();
  await press(friend, "Play today’s board");
  const own = await faces(friend);
  await friend.goto(site.address + text.slice(text.indexOf("#")));
  await friend.reload();
  await holds(friend, "Language of the words", "fr");
  await audit(friend);
  await press(friend, "Play that day’s board");
  assert.deepEqual(await faces(friend), french);
  await friend.reload();
  assert.deepEqual(await faces(friend), french);
  await press(friend, "Start another");
  await press(friend, /^Open the round/);
  assert.deepEqual(await faces(friend), own);

  await friend.goto(`${site.address}#play?day=20271399&lang=xx`);
  await see(friend, /“lang=xx” is not a setting.*“20271399”, is not a date/);
});
