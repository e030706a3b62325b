import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARD, SPELLINGS, missingFrom, pdfPages, solve } from "../support.js";
import { atBothSizes, audit, download, field, press, see, upload, visit } from "./support.js";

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
