// Links, reloads, Back and second tabs show each board where it was left.

import assert from "node:assert/strict";
import { test } from "node:test";
import { goBack, goForward } from "../browsers.js";
import { BOARD } from "../support.js";
import { audit, field, go, holds, press, secondTab, see, useWords, visit } from "./support.js";

test("a typed board and a link's each outlast a reload, Back and Forward", async (context) => {
  const { page, site } = await visit(context);
  await field(page, "Game").selectOption("word-hunt");
  await field(page, "Board").fill(BOARD);
  await field(page, "Filter").fill("plast");
  // No time is left for the address to catch up with the typing.
  await page.goto(`${site.address}#solve?board=ca/ts`);
  await see(page, "9 words · 9 points");
  await holds(page, "Filter", "");
  await page.reload();
  await holds(page, "Board", "ca/ts");
  await see(page, "9 words · 9 points");
  await audit(page);

  await goBack(page);
  await holds(page, "Board", BOARD);
  await page.reload();
  await holds(page, "Board", BOARD);
  await holds(page, "Game", "word-hunt");
  await holds(page, "Filter", "plast");
  await goForward(page);
  await holds(page, "Board", "ca/ts");
  await press(page, "Bring mine back");
  await holds(page, "Board", BOARD);
});

test("a board that is typed just before a slow reload outlasts it", async (context) => {
  const { page, site } = await visit(context);
  await field(page, "Board").fill("do/gs");
  await page.waitForURL(/do\/gs/);
  // The address catches up with the typing while the host keeps the page waiting.
  site.delay = 1000;
  const typeAndReload = (box) => {
    box.value = "ca/ts";
    box.dispatchEvent(new Event("input"));
    setTimeout(() => location.reload());
  };
  await Promise.all([page.waitForEvent("load"), field(page, "Board").evaluate(typeAndReload)]);
  await holds(page, "Board", "ca/ts");
});

test("a link in a second tab leaves the first tab's board, filter and language", async (context) => {
  const { page, site } = await visit(context);
  await field(page, "Board").fill(BOARD);
  await field(page, "Filter").fill("plast");
  const other = await secondTab(page, `${site.address}#solve?board=ha/us&lang=de`);
  await other.locator("[lang=de]", { hasText: "Haus" }).first().waitFor();
  await other.goto(`${site.address}#solve?board=ma/us&lang=de`);
  await holds(other, "Board", "ma/us");
  const fresh = await secondTab(page, site.address);
  await holds(fresh, "Board", BOARD);
  await holds(fresh, "Language of the words", "en");
  await fresh.close();

  await field(other, "Board").fill("la/us");
  await go(page, "Play");
  await page.reload();
  await go(page, "Solve");
  await holds(page, "Board", BOARD);
  await holds(page, "Language of the words", "en");
  await other.reload();
  await holds(other, "Board", "la/us");
  await press(other, "Bring mine back");
  await holds(other, "Board", BOARD);
});

test("a board that is too long for a link is still there on going Back", async (context) => {
  const { page, site } = await visit(context);
  const long = Array(95).fill("x".repeat(95)).join("\n");
  await field(page, "Board").fill(long);
  await page.goto(`${site.address}#solve?board=ca/ts`);
  await field(page, "Board").fill("do/gs");
  await goBack(page);
  await holds(page, "Board", long);
});

test("a link made with an own dictionary is solved with no other unasked", async (context) => {
  const { page } = await visit(context, "#lists");
  await field(page, "My dictionary").check();
  await useWords(page, "Only these", "cat act", "Your list: 2 words");
  await go(page, "Solve");
  await field(page, "Board").fill("ca/ts");
  await page.waitForURL(/lang=own/);
  await see(await secondTab(page), "2 words · 2 points");

  const stranger = (await visit(context, new URL(page.url()).hash)).page;
  await see(stranger, "its sender’s own dictionary");
  await stranger.reload();
  await see(stranger, "its sender’s own dictionary");
  assert.equal(await stranger.getByRole("listbox").count(), 0);
  await press(stranger, "Solve it anyway");
  await see(stranger, "9 words");
});
