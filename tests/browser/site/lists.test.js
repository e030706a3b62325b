import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { BOARD, folder, gridlex } from "../support.js";
import { atBothSizes, audit, columnIs, download, field, press, see, upload, visit } from "./support.js";

const saved = (name) => readFileSync(join(folder, name), "utf8").replace("\uFEFF", "");

atBothSizes("a list is checked with and without a board", "#lists", async (page) => {
  await field(page, "Words to check").fill("plates, zebra, <b>x</b>, =1+1");
  await see(page, "2 of 4 valid");
  await page.getByRole("cell", { name: "<b>x</b>" }).waitFor();
  await field(page, "Board (optional)").fill(BOARD);
  await see(page, "1 of 4 valid · 3 points");
  await press(page, "Not on the board");
  await columnIs(page, "Word", ["zebra"]);
  await audit(page);
  assert.match(
    saved(await download(page, "Download CSV")),
    /^guess,verdict,score,path,suggestions,flags\nplates,valid,3,[^]*\n"'=1\+1",not-a-word/,
  );
});

test("a large compressed list is dropped, and a damaged one is explained", async (context) => {
  const { page } = await visit(context, "#lists");
  await field(page, "Words to check").fill("mine");
  const packed = gzipSync(`${gridlex("dict", "list", "--dict", "en-common")}xqz\n`);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "all.txt.gz"));
      return transfer;
    },
    [...packed],
  );
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
  await see(page, /^[\d,]{6} of [\d,]{6} valid/);
  await page.getByRole("button", { name: "Not in the dictionary 1" }).waitFor();
  await press(page, "Remove all.txt.gz");
  await upload(page, ["cut.gz", packed.subarray(0, 500)]);
  await see(page, /^cut\.gz: cannot be read/);
  await press(page, "Remove cut.gz");
  assert.equal(await field(page, "Words to check").inputValue(), "mine");
});

atBothSizes("a round is scored from typed lists, or from a table", "#lists", async (page) => {
  await field(page, "Score a round").check();
  await field(page, "Board").fill(BOARD);
  await field(page, "Name of player 1").fill("Red");
  await field(page, "Words of player 1").fill("plates sine");
  await field(page, "Words of player 2").fill("plastering sine");
  await page.getByText("Red", { exact: true }).click();
  await see(page, "Shared with another player");
  assert.match(
    (await page.locator(".ranking summary").allTextContents()).join(),
    /^1Player 2.*11 points,2Red.*3 points$/,
  );
  await audit(page);
  const table = "Blue,Green\nplates,sine\nrants,\n";
  for (const player of [1, 2]) await field(page, `Words of player ${player}`).fill("");
  await upload(page, ["table.csv", table]);
  await see(page, "Green");
  writeFileSync(join(folder, "table.csv"), table);
  assert.equal(saved(await download(page, "Download CSV")), gridlex("tally", BOARD, "table.csv", "--format", "csv"));
});

atBothSizes("an own dictionary is used everywhere, and kept", "#lists", async (page) => {
  await field(page, "My dictionary").check();
  await upload(page, ["empty.txt", "123"]);
  await press(page, "Use these words");
  await see(page, /^empty\.txt: /);
  await press(page, "Remove empty.txt");
  await upload(page, ["pl.dic", "2\nkot/A\nłoś\n"], ["pl.aff", "SET UTF-8\nSFX A Y 1\nSFX A 0 y .\n"]);
  await field(page, "Language of the list").selectOption("other");
  await field(page, "Its code").fill("pl");
  await press(page, "Use these words");
  await see(page, "pl.dic: 3 words");
  await audit(page);
  await page.getByRole("link", { name: "Solve" }).click();
  await field(page, "Board").fill("koś/ytł");
  await page.reload();
  await see(page, "3 words");
  await press(page, "Print");
  await page.getByRole("img", { name: /^Page 1,/ }).waitFor();
  await page.getByRole("link", { name: "Play" }).click();
  await press(page, /today/);
  await see(page, /0 of [123] words?/);
});

test("house words join the built-in ones", async (context) => {
  const { page } = await visit(context, "#lists");
  await field(page, "My dictionary").check();
  await field(page, "Your words").fill("tca");
  await field(page, "Add these").check();
  await press(page, "Use these words");
  await see(page, "English with your added words");
  await field(page, "Your words").fill("cat, cats");
  await field(page, "Ban these").check();
  await press(page, "Use these words");
  await see(page, "English with your added words without your banned words");
  await page.getByRole("link", { name: "Solve" }).click();
  await field(page, "Board").fill("ca/ts");
  await see(page, "8 words");
  await field(page, "Language of the words").selectOption("en");
  await see(page, "9 words");
});
