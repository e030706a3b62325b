// Times the npm package beside the program's portable kernel, and beside pf-boggle.
// docs/performance.md gives the method.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load } from "../bindings/js/dist/index.js";

const [BOARDS, FEW, ROUNDS] = [200_000, 300, 3];
const words = process.env.GRIDLEX_WORDS ?? "dictionaries/en/words.txt";
const program = process.env.GRIDLEX_RELEASE ?? "target/release/gridlex";

async function seconds(work) {
  const begun = performance.now();
  await work();
  return (performance.now() - begun) / 1000;
}

let gridlex, peer;
console.log(`load(), English: ${(await seconds(async () => (gridlex = await load()))).toFixed(2)} s`);
const require = createRequire(new URL("../tests/browser/", import.meta.url));
console.log(
  `loading pf-boggle: ${(await seconds(() => (peer = require("pf-boggle")).solve(peer.generate(4)))).toFixed(2)} s`,
);

const rolls = gridlex.generate({ count: BOARDS, seed: 1, summary: true }).map(({ board }) => board.flat());
const boards = rolls.map((tiles) => tiles.map((tile) => tile[0]).join(""));
const folder = mkdtempSync(join(tmpdir(), "gridlex-"));
writeFileSync(join(folder, "boards.txt"), boards.join("\n"));
const flags = ["--summary", "--threads", "1", "--engine", "portable", "--dict", words];
const runners = {
  [`totals, ${program}, portable`]: [
    BOARDS,
    () => execFileSync(program, ["solve", "--batch", join(folder, "boards.txt"), ...flags], { stdio: "ignore" }),
  ],
  "totals, the package, with reading the list": [
    BOARDS,
    async () => (await load({ dictionary: readFileSync(words) })).totals(boards),
  ],
  "solve, the package": [FEW, () => boards.slice(0, FEW).forEach((board) => gridlex.solve(board))],
  "solve, pf-boggle": [
    FEW,
    () => rolls.slice(0, FEW).forEach((tiles) => peer.solve(tiles.map((tile) => tile.toUpperCase()))),
  ],
};
const times = new Map();
for (let round = 0; round < ROUNDS; round++) {
  for (const [label, [, work]] of Object.entries(runners))
    times.set(label, (times.get(label) ?? 0) + (await seconds(work)));
}
for (const [label, time] of times)
  console.log(`${label}: ${Math.round((ROUNDS * runners[label][0]) / time)} boards a second`);
rmSync(folder, { recursive: true });
