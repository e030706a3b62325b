// Boards in pictures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../dist/index.js";

const ADDRESS = new URL("../../../tests/fixtures/manual/board.png", import.meta.url);
const BYTES = readFileSync(ADDRESS);
const BOARD = "pers/latg/sine/ters";
const gridlex = await load();

test("a picture is read from any kind of file, and again from its own corners", async () => {
  const picture = await gridlex.read(ADDRESS);
  assert.deepEqual([gridlex.parse(picture).notation, picture.doubtful, picture.doubt], [BOARD, [], undefined]);
  const again = await gridlex.read(new Blob([BYTES]), { corners: picture.corners, size: 4 });
  assert.deepEqual(again.board, picture.board);
  const elsewhere = picture.corners.map(([x, y]) => [x / 20, y / 20]);
  await assert.rejects(gridlex.read(BYTES, { corners: elsewhere }), { detail: { type: "no-grid" } });
  await assert.rejects(gridlex.read(BYTES, { corners: [[0, 0]] }), { message: /`corners` must be four corners/ });
  await assert.rejects(gridlex.read(BOARD), { message: /must be a file/ });
});

test("any call takes a picture once the reader is loaded", async () => {
  assert.throws(() => gridlex.solve(BYTES), { settings: ["pictures"] });
  const seeing = await load({ pictures: true });
  assert.deepEqual(seeing.solve(BYTES), gridlex.solve(BOARD));
  assert.equal(await seeing.key(ADDRESS, { format: "text" }), await gridlex.key(BOARD, { format: "text" }));
  assert.throws(() => seeing.solve(BYTES, { size: [4, 3] }), { detail: { type: "doubtful-picture" } });
});
