// Rules of one's own and special tiles, on every screen and in links.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BOARD, folder, gridlex, pdfPages, solve } from "../support.js";
import {
  PHONES,
  audit,
  count,
  download,
  field,
  go,
  holds,
  press,
  secondTab,
  see,
  settles,
  shared,
  tapOut,
  visit,
} from "./support.js";

const EDITOR = "The rules, as TOML";
const RULES = '# Café & co: 100%\nbased-on = "big"\nmin-length = 3\nlength-points = [5, 7]\nreuse = true\n';

function totalsAre(page, board, rules) {
  writeFileSync(join(folder, "own.toml"), rules);
  const { count, score } = JSON.parse(gridlex("solve", board, "--rules", "own.toml", "--format", "json"));
  return see(page, `${count.toLocaleString("en")} words · ${score.toLocaleString("en")} points`);
}

async function write(page, rules) {
  await field(page, "Game").selectOption("edit");
  await settles(async () => (await field(page, EDITOR).inputValue()).includes("min-length"), true);
  await field(page, EDITOR).fill(rules);
}

const open = (page, name, buffer) => field(page, "Open a .toml file").setInputFiles({ name, mimeType: "", buffer });
const hashIn = (text) => text.slice(text.indexOf("#"));

test("the editor starts from the chosen game, shows a slip's line, and opens and saves a file", async (context) => {
  const { page } = await visit(context, `#solve?board=${BOARD}&rules=word-hunt`, PHONES.small);
  await field(page, "Game").selectOption("edit");
  await settles(async () => /length-points = \[100, 400/.test(await field(page, EDITOR).inputValue()), true);
  await totalsAre(page, BOARD, 'based-on = "word-hunt"');

  await field(page, EDITOR).fill("wrap = true\nmin-lenght = 4\nreuse = true\n");
  await see(page, /^The rules: line 2: .*min-lenght.*min-length/);
  assert.equal(await page.locator(".slip").getAttribute("data-text"), "min-lenght = 4");
  await audit(page);
  await press(page, "Go to line 2");
  for (let left = "ht = 4".length; left > 0; left--) await page.keyboard.press("Backspace");
  await page.keyboard.type("th = 9");
  await totalsAre(page, BOARD, "wrap = true\nmin-length = 9\nreuse = true");

  await open(page, "photo.toml", Buffer.from([0xff, 0xd8, 0xff]));
  await see(page, "photo.toml is not a file of rules");
  await open(page, "club.toml", Buffer.from(`\uFEFF${RULES.replaceAll("\n", "\r\n")}`, "utf16le"));
  await holds(page, EDITOR, RULES);
  assert.equal(readFileSync(join(folder, await download(page, "Save as a file")), "utf8"), RULES);
  await press(page, "Undo");
  await holds(page, EDITOR, "wrap = true\nmin-length = 9\nreuse = true\n");
});

test("own rules outlast a reload, stay in their tab, and travel in a link", async (context) => {
  const { page, site } = await visit(context, `#solve?board=${BOARD}`, PHONES.usual);
  await write(page, RULES);
  await page.reload();
  await totalsAre(page, BOARD, RULES);
  const hash = hashIn(await shared(page));
  await totalsAre((await visit(context, hash)).page, BOARD, RULES);

  const other = await secondTab(page, site.address + hash);
  await other.getByText("Your rules").click();
  await field(other, EDITOR).fill("min-length = 8");
  await totalsAre(other, BOARD, "min-length = 8");
  await page.reload();
  await totalsAre(page, BOARD, RULES);

  // Neither a built-in game nor a link to one loses them.
  await page.goto(`${site.address}#solve?board=${BOARD}&rules=big`);
  await count(page, BOARD, "--rules", "big");
  await field(page, "Game").selectOption("own");
  await holds(page, EDITOR, RULES);
  await page.goto(site.address + hash.slice(0, hash.indexOf("based-on")));
  await see(page, "It may have been cut short");
  await press(page, "Bring mine back");
  await totalsAre(page, BOARD, RULES);
});

test("a round, its link, a key and a list of words all go by own rules", async (context) => {
  const { page } = await visit(context, "#play", PHONES.usual);
  await write(page, RULES);
  await page.getByText("Or type one of your own").click();
  await field(page, "Your board").fill("ca\nts");
  await audit(page);
  await press(page, "Play your board");
  await tapOut(page, ["1,0", "0,1", "0,0", "1,0"]);
  await see(page, "tact: +7");
  await page.reload();
  await tapOut(page, ["0,0", "0,1", "1,0"]);
  await see(page, "cat: +5");
  await press(page, "Finish");
  const friend = (await visit(context, hashIn(await shared(page)))).page;
  await press(friend, "Play this board");
  await tapOut(friend, ["1,0", "0,1", "0,0", "1,0"]);
  await see(friend, "tact: +7");

  await press(page, "Play another");
  await press(page, "Play a new board");
  await see(page, "A new board · My own rules");

  await go(page, "Word lists");
  await field(page, "Score a round").check();
  await field(page, "Board").fill("ca/ts");
  await write(page, RULES);
  await field(page, "Words of player 1").fill("tact cat");
  await see(page, "12 points");

  await go(page, "Solve");
  await field(page, "Board").fill("ca/ts");
  await write(page, RULES);
  await press(page, "Print");
  await page.locator("[aria-busy=false] .preview").first().waitFor();
  assert.match(pdfPages(await download(page, "Download PDF")).join(), /tact/);
});

test("special tiles are entered on a phone, and outlast a link and printing", async (context) => {
  const { page } = await visit(context, "", PHONES.small);
  const add = async (kind, letters, multiplier = "") => {
    await press(page, "Special tile");
    await field(page, "Kind of tile").selectOption(kind);
    await field(page, "Its letters").fill(letters);
    await field(page, "Multiplier").selectOption(multiplier);
    await press(page, "Add the tile");
  };
  await field(page, "Board").pressSequentially("b");
  await add("either", "AE");
  await page.keyboard.type("t\n");
  await add("prefix", "re");
  await add("whole", "ss", ":dw");
  await add("suffix", "ing");
  const text = "b[a/e]t\n[re-][ss]:dw[-ing]";
  await holds(page, "Board", text);
  await count(page, text);
  await press(page, "Special tile");
  await audit(page);

  const friend = (await visit(context, hashIn(await shared(page)))).page;
  await count(friend, text);
  assert.deepEqual(await friend.locator(".face").allTextContents(), ["B", "A/E", "T", "Re-", "Ss", "-ing"]);
  await press(friend, "Print");
  await holds(friend, "Board", text);

  // A tile that is half typed is no error.
  await field(page, "Board").fill("cats[a/");
  await see(page, "lacks 12 tiles");
  await field(page, "Board").fill("cats[a/e]");
  await see(page, "lacks 11 tiles");
  await field(page, "Board").fill("(ss)a/bo");
  await page.getByRole("option", { name: /^boss/ }).waitFor();
});

test("a path over an either-or tile scores each of its words", async (context) => {
  const board = "b[a/e]t/[re-]s[-ing]";
  const { page } = await visit(context, `#play?board=${board}`, PHONES.usual);
  const found = () =>
    page
      .locator(".chips li")
      .allTextContents()
      .then((words) => words.sort());
  const bat = ["0,0", "0,1", "0,2"];
  await press(page, "Play this board");
  await tapOut(page, bat);
  await see(page, /b[ae]t: \+1/);
  await tapOut(page, bat);
  await settles(found, ["bat 1", "bet 1"]);
  await tapOut(page, bat);
  await see(page, "already found");

  // A typed word leaves the path to the other.
  const [first, second] = solve(board, "--pattern", "s?t");
  await field(page, "Type a word").fill(second.word);
  await page.keyboard.press("Enter");
  await see(page, `${second.word}: +1`);
  await tapOut(page, first.path);
  await see(page, `${first.word}: +1`);
  await tapOut(page, ["0,0", "0,1", "1,0"]);
  await see(page, "re- can only start a word");
  await audit(page);
});
