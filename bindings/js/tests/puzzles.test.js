// Word searches and Strands, in the forms that only this package has.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../dist/index.js";
import { printed } from "./support.js";

const gridlex = await load();
const POND = "Pond life\n\nF R O G\nN E X T\nH I Y A\n\nFrog, newt\n";

test("every form of puzzle and of bank", () => {
  const wanted = gridlex.find(POND);
  assert.deepEqual(wanted.near_misses[0].cell, [1, 2]);
  assert.deepEqual(gridlex.find(Buffer.from(`\uFEFF${POND}`, "utf16le"), null), wanted);
  const banks = [["Frog", "newt"], new Set(["Frog", "newt"]), "Frog, newt", Buffer.from("Frog\nnewt\n")];
  for (const bank of banks) assert.deepEqual(gridlex.find(wanted, bank), { ...wanted, title: null });
});

test("the key of a word search is a PDF unless another format is named, and can wait for files", async () => {
  assert.match(Buffer.from(await gridlex.findKey(new Blob([POND]))).toString("latin1"), /^%PDF-[^]*%%EOF\s*$/);
  const svg = await gridlex.findKey("frog/toad", new Blob(["frog\ntoad\n"]), { format: "svg" });
  assert.equal(svg, `${printed("find frog/toad frog toad --format svg")}`);
});

test("a cover can wait for a file, and be stopped", async () => {
  const [first] = await gridlex.cover(new Blob(["frog\ntoad\n"]), { include: new Set(["frog"]) });
  assert.deepEqual(first, (await gridlex.cover("frog/toad", { include: ["frog"] }))[0]);
  const endless = Array.from({ length: 11 }, (_, row) => "seratinelsotarednisel".slice(row, row + 11));
  await assert.rejects(gridlex.cover(endless, { noLimit: true, shouldStop: () => true }), { kind: "cancelled" });
});
