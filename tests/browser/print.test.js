// What reaches paper, from the browser and as PDF.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BOARD, SPELLINGS, flipSwitch, folder, gridlex, missingFrom, open, pdfPages, print, reopen, run, solve } from "./support.js";

const words = solve(BOARD, "--family-safe").map(({ word }) => word);

test("a hidden key does not print", async (context) => {
  const page = await open(context, ["key", BOARD]);
  const pages = await print(page);
  assert.equal(pages.length, 1);
  assert.doesNotMatch(pages[0], /Answer key|plates/);
  await reopen(page, ["worksheet", SPELLINGS, "--message", "well done", "--pages", "key"]);
  const text = (await print(page)).join();
  assert.match(text, /The answers are hidden, and do not print/);
  assert.doesNotMatch(text, /friend|well done/);
});

test("a shown key prints every word under its title, whatever the filter, and none beside the puzzle", async (context) => {
  const page = await open(context, ["key", BOARD, "--title", "Friday"]);
  await flipSwitch(page);
  const whole = await print(page);
  await page.locator('.key [data-cell="15"]').click();
  await page.getByLabel("Filter words").fill("ing");
  for (const pages of [whole, await print(page)]) {
    assert.deepEqual(missingFrom(pages, words), []);
    assert.ok(pages.length > 2 && pages.every((text) => text.includes("Friday")));
    assert.doesNotMatch(pages[0], /Answer key|plates/);
  }
});

test("a class set takes the same pages from the browser as from a PDF", async (context) => {
  const page = await open(context, ["key", "ca/ts"]);
  for (const kind of ["straight", "winding", "cover"]) {
    for (const perPage of [1, 2, 4]) {
      for (const type of [[], ["--large-print", "--paper", "letter"]]) {
        const command = ["worksheet", SPELLINGS, "--seed", "1", "--count", "4", "--kind", kind, "--per-page", String(perPage), ...type];
        gridlex(...command, "-o", "set.pdf");
        await reopen(page, command);
        await flipSwitch(page);
        const counts = [pdfPages("set.pdf"), await print(page)].map((pages) => pages.length);
        assert.deepEqual(counts, [8 / perPage, 8 / perPage], command.slice(7).join(" "));
      }
    }
  }
});

test("clues leave a puzzle on its page", async (context) => {
  const clued = SPELLINGS.split(",").map((word) => `${word} - One of the words that we have met this week in our reading books`);
  writeFileSync(join(folder, "clues.txt"), clued.join("\n"));
  const page = await open(context, ["worksheet", "--words", "clues.txt", "--clues", "--kind", "cover", "--count", "2"]);
  await flipSwitch(page);
  assert.equal((await print(page)).length, 4);
});

test("a pupil's PDF has no answer in its text or its metadata", () => {
  writeFileSync(join(folder, "clues.csv"), "frog,green jumper\nnewt,small swimmer\n");
  for (const pages of ["puzzle", "both"]) {
    gridlex("worksheet", "--words", "clues.csv", "--clues", "--message", "bravo", "--seed", "1", "--pages", pages, "-o", "set.pdf");
    const all = [...pdfPages("set.pdf"), ...[[], ["-meta"], ["-struct-text"], ["-dests"]].map((part) => run("pdfinfo", ...part, "set.pdf"))].join();
    assert.match(all, /green jumper/);
    assert.deepEqual(["frog", "newt", "bravo"].filter((answer) => all.includes(answer)), pages === "both" ? ["frog", "newt", "bravo"] : []);
  }
});

test("the PDF's text holds every word, on either paper, in an embedded font", () => {
  for (const [paper, size] of [["a4", /A4/], ["letter", /letter/]]) {
    gridlex("key", BOARD, "--paper", String(paper), "-o", "key.pdf");
    assert.deepEqual(missingFrom(pdfPages("key.pdf"), words), []);
    assert.match(run("pdfinfo", "key.pdf"), new RegExp(size));
    assert.match(run("pdffonts", "key.pdf"), /DejaVuSans .* yes +yes/);
  }
});

test("the PDF's text holds accents, Greek and Cyrillic", () => {
  const list = ["côté", "λόγος", "мой", "fluff"];
  writeFileSync(join(folder, "list.txt"), list.join("\n"));
  gridlex("key", "coteх/λόγοσ/хмойх/fluff", "--dict", "list.txt", "-o", "key.pdf");
  assert.deepEqual(missingFrom(pdfPages("key.pdf"), list), []);
});

test("a PDF title runs each script in its own direction", () => {
  gridlex("key", BOARD, "--title", "שלום Friday 12", "-o", "key.pdf");
  assert.match(pdfPages("key.pdf")[0], /Friday 12/);
});

test("a book is in black alone, with its fonts, its emoji and its text inside the margins", () => {
  writeFileSync(join(folder, "term.md"), `# Pond 🐸\n${SPELLINGS}\n# Größe ❤️\nFuß, Öl, Äpfel\n`);
  gridlex("book", "term.md", "--lang", "de", "--paper", "6x9in", "--gutter", "0.5in", "-o", "book.pdf");
  assert.match(run("pdfinfo", "book.pdf"), /Pages: +6\n[^]*432 x 648 pts/);
  assert.match(run("pdffonts", "book.pdf"), /DejaVuSans .* yes +yes[^]*NotoEmoji .* yes +yes/);
  assert.match(pdfPages("book.pdf")[2], /Pond 🐸[^]*Größe ❤/);
  const pages = run("pdftotext", "-bbox", "book.pdf", "-").split("<page ").slice(1);
  const boxes = pages.flatMap((page, at) => [...page.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)"/g)].map((box) => [at, ...box.slice(1).map(Number)]));
  const isInside = (/** @type {number[]} */ [at, left, top, right, bottom]) => left > (at % 2 ? 35 : 71) && right < (at % 2 ? 361 : 397) && top > 35 && bottom < 613;
  assert.ok(boxes.length > 300);
  assert.deepEqual(boxes.filter((box) => !isInside(box)), []);
  run("pdftoppm", "-r", "20", "-f", "4", "-singlefile", "book.pdf", "page");
  const pixels = readFileSync(join(folder, "page.ppm")).subarray(-3 * 120 * 180);
  assert.ok(pixels.every((value, at) => value === pixels[at - (at % 3)]));
});
