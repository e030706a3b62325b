// Boards from pictures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { emptyCache } from "../browsers.js";
import { atBothSizes, audit, count, field, holds, middleOf, press, secondTab, see, visit } from "./support.js";

const PNG = readFileSync(new URL("../../fixtures/manual/board.png", import.meta.url));
const BOARD = "pers\nlatg\nsine\nters";

const choose = (page, buffer, name = "board.png") =>
  page.getByLabel("Read a picture").setInputFiles({ name, mimeType: "image/png", buffer });

/** A PNG of boards side by side, each in a square of 400 pixels. */
async function drawn(page, ...boards) {
  const draw = (boards) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 600 * boards.length, height: 600 });
    const pen = canvas.getContext("2d");
    Object.assign(pen, { fillStyle: "#fff", font: "56px sans-serif", textAlign: "center", textBaseline: "middle" });
    pen.fillRect(0, 0, canvas.width, 600);
    pen.fillStyle = "#111";
    boards.forEach((board, at) =>
      [...board].forEach((tile, cell) => pen.fillText(tile, 600 * at + 150 + 100 * (cell % 4), 150 + 100 * (cell >> 2))),
    );
    return canvas.toDataURL().split(",")[1];
  };
  return Buffer.from(await page.evaluate(draw, boards), "base64");
}

atBothSizes("a picture's doubtful tile is marked, outlasts a reload, and is corrected", "#solve", async (page) => {
  await choose(page, await drawn(page, "PERSL●TGSINETERS"));
  await see(page, "Check 1 marked tile");
  await page.reload();
  const other = await secondTab(page);
  await see(other, "Check 1 marked tile");
  await other.close();
  await page.getByRole("button", { name: "row 2, column 2, doubtful" }).click();
  await field(page, "The tile in row 2, column 2").fill("A");
  await holds(page, "Board", BOARD);
  await count(page, BOARD);
  await see(page, "Read from your picture");
  await audit(page);
  await page.getByRole("button", { name: "Top left corner" }).press("ArrowLeft");
  await page.locator('.picture[aria-busy="true"]').waitFor({ state: "detached" });
  await holds(page, "Board", BOARD);
  await press(page, "Done");
  await page.locator(".picture").waitFor({ state: "detached" });
});

atBothSizes("corners are dragged to the grid that is meant", "#solve", async (page) => {
  await choose(page, await drawn(page, "CATSDOGEBIRKFMYH", "PERSLATGSINETERS"));
  await see(page, "more than one grid");
  const wasFirst = (await field(page, "Board").inputValue()).startsWith("cats");
  const [left, right] = wasFirst ? [0.58, 0.92] : [0.08, 0.42];
  const targets = { "Top left": [left, 0.16], "Top right": [right, 0.16], "Bottom right": [right, 0.84], "Bottom left": [left, 0.84] };
  for (const [name, [x, y]] of Object.entries(targets)) {
    const from = await middleOf(page.getByRole("button", { name: `${name} corner` }));
    const box = await page.locator(".framed img").boundingBox();
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(box.x + x * box.width, box.y + y * box.height, { steps: 3 });
    await page.mouse.up();
    await page.locator('.picture[aria-busy="false"]').waitFor();
  }
  await holds(page, "Board", wasFirst ? BOARD : "cats\ndoge\nbirk\nfmyh");
});

test("a word search takes a picture, and one with no grid says so", async (context) => {
  const { page } = await visit(context, "#puzzles");
  await choose(page, await drawn(page, ""));
  await see(page, "no grid of letters was found");
  await choose(page, PNG);
  await holds(page, "Word search and its words", BOARD);
  await field(page, "Words to find").fill("pand, lat");
  await see(page, "1 of 2 words found");
});

test("the reader is downloaded when it is first used, and then works offline", async (context) => {
  const { page, site } = await visit(context, "#solve?board=ca/ts", { serviceWorkers: "allow" });
  const downloads = () => site.sent.filter(({ url }) => url.includes("picture-wasm")).length;
  await see(page, "Works offline");
  assert.equal(downloads(), 0);
  await page.reload();
  await choose(page, PNG);
  await holds(page, "Board", BOARD);
  assert.equal(downloads(), 1);
  await press(page, "Done");
  site.close();
  await emptyCache(page);
  await page.reload();
  await choose(page, await drawn(page, "CATSDOGEBIRKFMYH"));
  await holds(page, "Board", "cats\ndoge\nbirk\nfmyh");
});
