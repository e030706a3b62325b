import assert from "node:assert/strict";
import { test } from "node:test";
import { swipe } from "../browsers.js";
import { solve } from "../support.js";
import { atBothSizes, audit, boardOf, field, press, see, visit } from "./support.js";

const tile = (page, cell) => page.locator(`[data-cell="${cell}"]`);

/** With a finger if the page has touch, and straight from each tile's middle to the next. */
async function drag(page, path, isTouch) {
  const boxes = await Promise.all(path.map((cell) => tile(page, cell).boundingBox()));
  const points = boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  if (isTouch) return swipe(page, points);
  await page.mouse.move(points[0].x, points[0].y);
  await page.mouse.down();
  for (const { x, y } of points.slice(1)) await page.mouse.move(x, y);
  await page.mouse.up();
}

atBothSizes("a round from start to end", "#play", async (page, size) => {
  await audit(page);
  await press(page, /today/);
  const board = await boardOf(page);
  const words = solve(board, "--only", "familiar", "--family-safe", "--sort", "score");
  const [dragged, tapped, keyed, typed] = words;
  const scored = ({ word, score }) => see(page, `${word}: +${score}`);

  // A tap goes back to an earlier tile, Backspace drops the last, and a drag starts afresh.
  for (const cell of ["0,0", "0,1", "0,2", "0,3", "0,1"]) await tile(page, cell).click();
  assert.equal(await page.locator(".used").count(), 2);
  await page.keyboard.press("Backspace");
  assert.equal(await page.locator(".used").count(), 1);
  await drag(page, dragged.path, size === "phone");
  await scored(dragged);
  for (const cell of [...tapped.path, tapped.path.at(-1)]) await tile(page, cell).click();
  await scored(tapped);
  await tile(page, [0, 0]).focus();
  let at = [0, 0];
  for (const cell of keyed.path) {
    for (const [axis, keys] of [
      ["ArrowUp", "ArrowDown"],
      ["ArrowLeft", "ArrowRight"],
    ].entries()) {
      for (let step = Math.abs(cell[axis] - at[axis]); step > 0; step--)
        await page.keyboard.press(keys[Number(cell[axis] > at[axis])]);
    }
    await page.keyboard.press("Space");
    at = cell;
  }
  await page.keyboard.press("Enter");
  await scored(keyed);

  for (const [guess, reason] of [
    [typed.word, `+${typed.score}`],
    [dragged.word, "already found"],
    ["at", "too short"],
    ["qqq", "not in the dictionary"],
    ["jazzy", "not on the board"],
  ]) {
    await field(page, "Type a word").fill(guess);
    await page.keyboard.press("Enter");
    await see(page, `${guess}: ${reason}`);
  }
  for (const cell of [
    [0, 0],
    [3, 3],
    [0, 3],
  ])
    await tile(page, cell).click();
  await press(page, /^Enter$/);
  await see(page, "those tiles don’t join up");
  await audit(page);

  await page.reload();
  await see(page, `4 of ${words.length} familiar words`);
  assert.equal(await boardOf(page), board);
  await press(page, "Finish");
  await see(page, `Missed (${words.length - 4})`);
  assert.deepEqual(
    await page.locator(".words li > :first-child").allTextContents(),
    words.slice(4).map(({ word }) => word),
  );
  await audit(page);
  await press(page, "Play another");
  await press(page, /See today’s result/);
  await see(page, "Found (4)");
});

test("typing needs no click, two tabs keep in step, and an old day's board says so", async (context) => {
  const { page } = await visit(context, "#play");
  await press(page, /today/);
  const [first, second] = solve(await boardOf(page), "--only", "familiar");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator(".tracer").waitFor();
  for (const [tab, { word }, count] of [
    [other, first, 1],
    [page, second, 2],
  ]) {
    await tab.keyboard.type(`${word}\n`);
    await Promise.all([page, other].map((either) => see(either, new RegExp(`^${count} of`))));
  }
  await page.clock.install({ time: Date.now() + 2 * 86_400_000 });
  await page.reload();
  await press(page, "Start another");
  await page.getByRole("button", { name: "Play today’s board" }).waitFor();
});

test("the timer runs on through a reload, and ends the round", async (context) => {
  const { page } = await visit(context, "#play");
  const start = Date.now();
  await page.clock.setFixedTime(start);
  await field(page, "3 min").check();
  await field(page, "Size").selectOption("5");
  await press(page, "Play a new board");
  await page.getByRole("timer").waitFor();
  assert.equal(await page.locator(".face").count(), 25);
  await page.clock.setFixedTime(start + 100_000);
  await page.reload();
  assert.equal(await page.getByRole("timer").textContent(), "1:20");
  await page.clock.setFixedTime(start + 200_000);
  await see(page, "Time is up");
});
