import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARD, SPELLINGS, gridlex, missingFrom, pdfPages, solve } from "../support.js";
import { atBothSizes, audit, download, field, holds, press, secondTab, see, settles, upload, visit } from "./support.js";

const shown = (page) =>
  page.waitForFunction(() => document.querySelector("[aria-busy=false] .preview")?.naturalWidth > 0);

atBothSizes("a class set, from pasted words to a PDF", "#worksheets", async (page) => {
  await audit(page);
  await field(page, "Words to hide").fill(SPELLINGS);
  await field(page, "Different puzzles").fill("30");
  await field(page, "Title").fill("<i>Week</i> 12");
  await page.getByText("Pages, size and clues").click();
  await field(page, "On each page").selectOption("2");
  await page.reload();
  await shown(page);
  await audit(page);
  const pages = pdfPages(await download(page, "Download 30 puzzles as PDF"));
  assert.equal(pages.length, 30);
  assert.match(pages[0], /<i>Week<\/i> 12/);
  assert.deepEqual(missingFrom(pages.slice(0, 1), SPELLINGS.split(/[, ]/)), []);
});

test("faults name the site's own controls", async (context) => {
  const { page } = await visit(context, "#worksheets");
  await upload(page, ["list.csv", "Word,Clue\nbeautiful,Lovely to see\nfrog,It hops\n"]);
  await page.getByText("Pages, size and clues").click();
  await field(page, "Size").fill("5 x 5");
  await see(page, /“Size” \d+x\d+ works/);
  await field(page, "Size").fill("");
  await field(page, "Print clues").check();
  await field(page, "Different puzzles").fill("lots");
  await see(page, "takes a whole number");
  await field(page, "Different puzzles").fill("1");
  assert.match(pdfPages(await download(page, "Download PDF"))[0], /Lovely to see/);
});

atBothSizes("the solver's board, as a key", `#solve?board=${BOARD}&min=7`, async (page) => {
  await press(page, "Print");
  await field(page, "For children").uncheck();
  await shown(page);
  await audit(page);
  const pages = pdfPages(await download(page, "Download PDF"));
  assert.deepEqual(
    missingFrom(pages, [...solve(BOARD, "--min-length", "7", "--family-safe").map(({ word }) => word), "plates"]),
    ["plates"],
  );
});

test("settings that are folded away are named, and can be reset", async (context) => {
  const { page } = await visit(context, "#worksheets");
  await field(page, "Words to hide").fill("it's\nits\nfrog");
  await field(page, "Title").fill("Pond 🐸");
  await page.getByText("Pages, size and clues").click();
  await field(page, "Size").fill("9x9");
  await field(page, "Large print").check();
  await page.reload();
  await see(page, "With large print, size 9x9.");
  await press(page, "Reset");
  await holds(page, "Size", "");
  assert.match(pdfPages(await download(page, "Download PDF"))[0], /Pond 🐸[^]*it's[^]*its/);
  await field(page, "Title").fill("池");
  await see(page, "A PDF cannot print “池”");
  assert.equal(await page.getByRole("button", { name: "Download PDF" }).isDisabled(), true);
});

test("a layout keeps phrases whole, and goes with its list however that is replaced", async (context) => {
  const { page } = await visit(context, "#worksheets");
  const lines = ["cat,ice cream", "dog,lily pad", "hen,owl", "cow,yak"];
  await field(page, "Words to hide").fill(lines.join("\n"));
  await field(page, "Layout").selectOption("words");
  assert.match(pdfPages(await download(page, "Download PDF"))[0], /ice cream/);
  for (const [at, line] of ["red", "blue", "green"].entries()) {
    lines[at] = line;
    await field(page, "Words to hide").fill(lines.join("\n"));
  }
  await holds(page, "Layout", "");
});

atBothSizes("a book, from typed lists and files, page by page", "#worksheets", async (page) => {
  await field(page, "A book of lists").check();
  await press(page, "Try an example");
  await upload(page, ["Week 10.txt", "sun\nmoon\nR2D2"], ["Week 9.txt", "yak\nC3PO"]);
  await see(page, /No puzzle could be made of 2 of 5 lists:\s+Week 9\.txt: line 2.*\s+Week 10\.txt: line 3/);
  await upload(page, ["Week 10.txt", "sun\nmoon\ncomet"], ["Week 9.txt", "hippopotamus\nyak"]);
  await field(page, "Level").selectOption("hard");
  await field(page, "Shape").selectOption("heart");
  await page.reload();
  await shown(page);
  await audit(page);
  await press(page, "Next");
  await page.getByAltText("Page 7, as it will be printed").waitFor();
  const pages = pdfPages(await download(page, "Download PDF"));
  assert.equal(pages.length, 10);
  assert.match(pages[2], /The pond[^]*Week 9[^]*Week 10/);
  assert.match(pages[8], /Puzzle 1, page 4/);
});

atBothSizes("boards are rolled to order, kept and printed", "#worksheets", async (page) => {
  const boards = (tab = page) => tab.locator(".rolled .faces").evaluateAll((all) => all.map((it) => it.getAttribute("aria-label")));
  await field(page, "New boards").check();
  await field(page, "Different boards").fill("3");
  await field(page, "Words to include").fill("friend");
  await press(page, "Roll");
  await field(page, "Keep 2").check();
  const first = await boards();
  const { width, height } = await page.locator(".rolled .faces").first().boundingBox();
  assert.ok(height < 1.2 * width, `${width} by ${height}`);
  first.forEach((board) => gridlex("check", board, "friend"));
  await press(page, "Roll again");
  await settles(async () => (await boards()).map((board, at) => board === first[at]), [false, true, false]);
  const other = await secondTab(page);
  await settles(() => boards(other), await boards());
  await other.close();
  await press(page, "Undo");
  await page.reload();
  await settles(boards, first);
  await shown(page);
  await audit(page);
  const pages = pdfPages(await download(page, "Download 3 puzzles as PDF"));
  assert.match(pages.slice(3).join(), /Answer key 3[^]*friend/);
});
