// A download that hangs can be tried again, and every fault is told in the terms of the screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { emptyCache } from "../browsers.js";
import { PHONES, count, field, go, press, secondTab, see, settles, visit } from "./support.js";

/** An address, a flag, or an option as a program would write it. */
const FOREIGN = /https?:|\.bin|\.js\b|(^|\s)--\w|`|\b[a-z]+[A-Z]\w+\b/;

async function hangOn(site, files, act) {
  site.hanging = files;
  site.hung = [];
  await act();
  await settles(() => site.hung.length > 0, true);
  site.hanging = /^$/;
}

const choose = (page, language) => () => field(page, "Language of the words").selectOption(language);

test("a download that hangs can be cancelled and tried again, or left for another", async (context) => {
  const { page, site } = await visit(context, "#solve?board=ca/ts", PHONES.usual);
  await see(page, "9 words");
  await hangOn(site, /fr-words/, choose(page, "fr"));
  await press(page, "Cancel");
  await press(page, "Try again");
  await count(page, "ca/ts", "--lang", "fr");

  await hangOn(site, /de-words/, choose(page, "de"));
  await choose(page, "en")();
  await see(page, "9 words");

  await go(page, "Play");
  await hangOn(site, /es-words/, choose(page, "es"));
  await press(page, "Play a new board");
  await press(page, "Cancel");
  await press(page, "Try again");
  await page.locator(".tracer").waitFor();

  await go(page, "Worksheets");
  await hangOn(site, /full-wasm/, () => field(page, "Words to hide").fill("rana\nsapo"));
  await press(page, "Cancel");
  await press(page, "Try again");
  await page.locator(".preview").first().waitFor();
});

for (const serviceWorkers of ["block", "allow"]) {
  test(`a download that hangs is given up unasked, with service workers set to ${serviceWorkers}`, async (context) => {
    const { page, site } = await visit(context, "icon.svg", { serviceWorkers });
    // Saving for offline use stops at the first file that is lost.
    site.lost = /de-common/;
    await page.goto(`${site.address}#solve?board=ca/ts`);
    await see(page, "9 words");
    if (serviceWorkers === "allow") await settles(() => page.evaluate("!!navigator.serviceWorker.controller"), true);
    site.hanging = /definitions|fr-words/;
    await press(page, "Show its meaning");
    const other = await secondTab(page, `${site.address}#solve?board=ca/ts&lang=fr`);
    await see(other, "The French dictionary cannot be loaded; check the connection");
    await see(page, "The definitions could not be downloaded");
    site.hanging = /^$/;
    await press(other, "Try again");
    await count(other, "ca/ts", "--lang", "fr");
    await press(page, "Try again");
    await page.locator(".meaning", { hasText: /^(?!The definitions).{10}/ }).waitFor();
  });
}

test("no fault shows an address, a flag, or an option that its screen lacks", async (context) => {
  const { page, site } = await visit(context, "", PHONES.usual);
  const says = async (text) => {
    await see(page, text);
    assert.doesNotMatch((await page.locator(".message").allTextContents()).join("\n"), FOREIGN);
  };
  await field(page, "Board").fill("ca/ts");
  await field(page, "Filter").fill("[a");
  await says(/“Filter”/);
  await field(page, "Filter").fill("");
  await field(page, "Board").fill("perslatgsineters\nperslatgsineters\nperslatgsineters");
  await says(/one at a time/);
  await field(page, "Board").fill("ca/ts");
  await page.getByText("Special tiles and house rules").click();
  await field(page, "Shortest word").selectOption("6");
  await page.getByText("More filters").click();
  await field(page, "Length").selectOption("3");
  await says(/^“Length” is 3.*lower “Shortest word”/);
  site.lost = /fr-words/;
  await choose(page, "fr")();
  await says("The French dictionary cannot be loaded");
  await choose(page, "en")();

  await go(page, "Worksheets");
  site.lost = /full-.*\.js/;
  await field(page, "Words to hide").fill("frog\nnewt");
  await says("This could not be done");
  site.lost = /^$/;
  await emptyCache(page);

  await go(page, "Word lists");
  await field(page, "My dictionary").check();
  await field(page, "Your words").fill("kot\npies");
  await field(page, "Language of the list").selectOption("other");
  await field(page, "Its code").fill("sw");
  await press(page, "Use these words");
  await see(page, "Your list: 2 words");
  // The program would go on to advise an option for which the site has no control.
  await go(page, "Worksheets");
  await says(/^No list of rude words is built in for sw, so the English one is used\.$/);

  await go(page, "Play");
  await field(page, "Game").selectOption("ruzzle");
  await press(page, "Play a new board");
  await says(/choose another “Game”/);
  await field(page, "Game").selectOption("classic");
  await page.getByText("Or type one of your own").click();
  await field(page, "Your board").fill("kotpie");
  await press(page, "Play your board");
  await says(/^6 tiles make no square; put \/ between the rows\.$/);
});
