// What the site downloads for its first solve, and how soon a keystroke shows its words.
// docs/performance.md gives the method.

import { gzipSync } from "node:zlib";
import { launch } from "../tests/browser/browsers.js";
import { host } from "../tests/browser/site/host.js";

/** The richest 5x5 that is known, less its last tile. */
const BOARD = "ligdr/manes/ietil/dsrac/sepe";

const [site, browser] = [await host(), await launch()];
const page = await browser.newPage({ locale: "en", viewport: { width: 1366, height: 768 } });
await page.goto(`${site.address}#solve?board=${BOARD}`);
await page.getByRole("listbox").waitFor();
const megabytes = (size) => (site.sent.reduce((sum, { body }) => sum + size(body), 0) / 1e6).toFixed(3);
console.log(
  `first solve: ${megabytes((body) => Math.min(body.length, gzipSync(body).length))} MB with gzip, ${megabytes((body) => body.length)} MB without`,
);
await page.getByText("Works offline").waitFor();

// From the key going down to the end of the first frame with the new words.
await page.evaluate(() => {
  addEventListener("keydown", ({ timeStamp }) => {
    window.shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      observer.observe(document.querySelector(".heading h2"), { subtree: true, characterData: true, childList: true });
    });
  });
});
await page.getByLabel("Board", { exact: true }).press("End");
const times = [];
for (const key of [..."searstnildsearstnildsearstnild"].flatMap((letter) => [letter, "Backspace"])) {
  await page.keyboard.press(key);
  times.push(await page.evaluate("shown"));
  await page.waitForTimeout(150);
}
times.sort((a, b) => a - b);
const at = (share) => times[Math.round(share * (times.length - 1))].toFixed(0);
console.log(`keystroke to words, 5x5: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`);
await browser.close();
site.close();
