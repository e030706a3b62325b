import assert from "node:assert/strict";
import { test } from "node:test";
import { browser } from "../support.js";
import { host } from "./host.js";

test("the npm package runs in a page with no bundler", async (context) => {
  const [site, page] = [await host(new URL("../../../bindings/js/dist/", import.meta.url)), await browser.newPage()];
  context.after(() => page.close().then(site.close));
  await page.goto(`${site.address}index.js`);
  const script = 'import("./index.js").then(({ load }) => load()).then((gridlex) => gridlex.solve("ca/ts").count)';
  assert.equal(await page.evaluate(script), 9);
});
