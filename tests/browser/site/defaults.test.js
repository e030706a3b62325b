// Nothing rude and no answer is shown unasked, and input that is in doubt waits for a choice.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BOARD, SCREENS, folder, missingFrom, pdfPages, solve } from "../support.js";
import { audit, download, field, go, holds, listed, press, see, upload, visit } from "./support.js";

/** Its best word is an obscenity. */
const RUDE_BOARD = "fuck/xxer/xxxs/plan";
const RUDE = /fuck/i;

const saved = (name) => readFileSync(join(folder, name), "utf8");
const western = (text) => Buffer.from(text, "latin1");

test("a rude word is listed by the solver, but singled out, missed and printed only if asked for", async (context) => {
  const { page } = await visit(context, `#solve?board=${RUDE_BOARD}`);
  const decent = solve(RUDE_BOARD, "--family-safe", "--sort", "score");
  await page.getByRole("heading", { name: decent[0].word, exact: true }).waitFor();
  assert.match((await listed(page))[0], RUDE);

  await press(page, "Print");
  assert.ok(await field(page, "For children").isChecked());
  const printed = async () => {
    await page.locator("[aria-busy=false] .preview").first().waitFor();
    return pdfPages(await download(page, "Download PDF")).join();
  };
  assert.doesNotMatch(await printed(), RUDE);
  await field(page, "For children").uncheck();
  assert.doesNotMatch(await printed(), RUDE);
  assert.doesNotMatch(await page.locator("main").innerText(), RUDE);
  await field(page, "Uncensored").check();
  assert.match(await printed(), RUDE);

  await go(page, "Word lists");
  await field(page, "Score a round").check();
  await field(page, "Board").fill(RUDE_BOARD);
  await field(page, "Words of player 1").fill("plan");
  await see(page, `the ${decent.length - 1} words that nobody found`);
  assert.doesNotMatch(await page.locator(".chips").innerText(), RUDE);
  assert.doesNotMatch(saved(await download(page, "Download CSV")), RUDE);
});

test("a round's missed words hold nothing rude, and its total agrees with them", async (context) => {
  const { page } = await visit(context, "#play");
  await press(page, "Play a new board");
  await page.locator(".tracer").waitFor();
  // The list of rude words may grow after a board has been dealt.
  await page.evaluate((notation) => {
    const play = JSON.parse(localStorage.getItem("gridlex.play"));
    play.round.board.notation = notation;
    localStorage.setItem("gridlex.play", JSON.stringify(play));
  }, RUDE_BOARD);
  await page.reload();
  await press(page, "Finish");
  const familiar = solve(RUDE_BOARD, "--family-safe", "--only", "familiar").length;
  await see(page, `Missed (${familiar})`);
  await see(page, `0 of ${familiar} familiar word`);
  assert.doesNotMatch((await listed(page)).join(), RUDE);
  await page.getByLabel(/^Rare/).check();
  assert.doesNotMatch((await listed(page)).join(), RUDE);
});

test("a pupil's copy holds no answer", async (context) => {
  const { page } = await visit(context, `#solve?board=${BOARD}`, SCREENS.phone);
  await press(page, "Print");
  assert.doesNotMatch(saved(await download(page, "As HTML")), /plaster/i);
  assert.match(saved(await download(page, "HTML with answers")), /plaster/i);
  await audit(page);

  await field(page, "From my words").check();
  await field(page, "Words to hide").fill("tadpole - a young one\nheron - a tall bird");
  await page.getByText("Pages, size and clues").click();
  await field(page, "Print clues").check();
  await field(page, "Secret message").fill("well done");
  const html = saved(await download(page, "As HTML"));
  assert.match(html, /a tall bird/);
  assert.doesNotMatch(html, /tadpole|heron|well ?done/i);
  await field(page, "Print").selectOption("puzzle");
  const words = ["tadpole", "heron", "well", "bird"];
  assert.deepEqual(missingFrom(pdfPages(await download(page, "Download PDF")), words), words.slice(0, 3));
});

test("wherever a file does not decode, the encodings are offered", async (context) => {
  const { page } = await visit(context);
  const choose = () => field(page, "Encoding").selectOption("windows-1252");
  await upload(page, ["board.txt", western("ca\néf\n")]);
  await choose();
  await holds(page, "Board", "ca\nef");

  await go(page, "Worksheets");
  await upload(page, ["bank.txt", western("café\ntea\n")]);
  await choose();
  assert.match(pdfPages(await download(page, "Download PDF"))[0], /café/);

  await go(page, "Word lists");
  await upload(page, ["guesses.txt", western("café\n")]);
  await see(page, /^guesses\.txt.*“Encoding”/);
  await choose();
  await page.reload();
  await page.getByRole("cell", { name: "café" }).waitFor();

  // The choice is for that file alone.
  await field(page, "Score a round").check();
  await field(page, "Board").fill("ca/ef");
  await field(page, "Shared words score for everyone").check();
  await upload(page, ["ann.txt", western("café\n")], ["bob.txt", "café\n"]);
  await choose();
  await see(page, "1 of 1 word scored");
  assert.equal(await page.getByText("1 of 1 word scored").count(), 2);

  await field(page, "My dictionary").check();
  await upload(page, ["house.txt", western("féca\n")]);
  await field(page, "Add these").check();
  await press(page, "Use these words");
  await choose();
  await press(page, "Use these words");
  await see(page, "English with house.txt");
  await go(page, "Solve");
  await page.getByRole("option", { name: /^féca/ }).waitFor();
});

test("letters that English would lose wait for a language", async (context) => {
  const { page } = await visit(context);
  await field(page, "Board").fill("añ/os");
  await audit(page);
  await press(page, "Switch to Español");
  await page.getByRole("option", { name: /^años/ }).waitFor();
  await field(page, "Language of the words").selectOption("en");
  await press(page, "Keep English");
  await page.getByRole("option", { name: /^son/ }).waitFor();

  await field(page, "Language of the words").selectOption("fr");
  await field(page, "Language of the words").selectOption("en");
  await go(page, "Worksheets");
  await field(page, "Words to hide").fill("Tür\nHaus");
  await press(page, "Switch to Deutsch");
  await page.locator(".preview").first().waitFor();

  await field(page, "Language of the words").selectOption("en");
  await go(page, "Word lists");
  await field(page, "My dictionary").check();
  await field(page, "Your words").fill("año\nniño");
  await press(page, "Use these words");
  await press(page, "Switch to Español");
  await see(page, "Your list: 2 words");
  await holds(page, "Language of the list", "es");
});

test("a fault that names a setting comes with its control", async (context) => {
  const { page } = await visit(context, "#lists");
  await field(page, "Words to check").fill("cat");
  await field(page, "Board (optional)").fill("catsdo");
  await field(page, "Size, in rows and columns").fill("2 x 3");
  await see(page, "1 of 1 valid");

  await field(page, "My dictionary").check();
  await upload(page, ["stems.dic", "2\ncat/S\ndog/S\n"]);
  await press(page, "Use these words");
  await press(page, "Use the stems alone");
  await see(page, "stems.dic: 2 words");
});

test("a lone Q is q in straight lines", async (context) => {
  const { page } = await visit(context, "#solve?board=qat/xxx/xxx&moves=straight");
  await page.getByRole("option", { name: /^qat/ }).waitFor();
});
