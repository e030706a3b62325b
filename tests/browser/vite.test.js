// The packed npm package in a new Vite project, which has no configuration.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { browser, folder, run } from "./support.js";

const FILES = {
  "package.json": '{ "type": "module", "dependencies": {} }',
  "index.html": '<!doctype html><script type="module" src="/main.js"></script>',
  // A key needs the second module, and French a dictionary that is fetched later.
  "main.js": `
    import { load } from "gridlex-wasm";
    async function use() {
      const [english, french] = await Promise.all([load(), load({ language: "fr" })]);
      const key = await english.key("ca/ts", { format: "text" });
      return [english.solve("ca/ts").count, french.lookUp("chien")[0].verdict, key.includes("cats")].join(" ");
    }
    use().catch(String).then((result) => (document.title = result));`,
};
const packed = run("npm", "pack", "--silent", fileURLToPath(new URL("../../bindings/js", import.meta.url))).trim();

/** @type {(name: string) => string} */
function newProject(name) {
  const root = join(folder, name);
  mkdirSync(root);
  for (const [file, text] of Object.entries(FILES)) writeFileSync(join(root, file), text);
  run("npm", "install", "--prefix", root, "--offline", "--no-audit", "--no-fund", join(folder, packed));
  return root;
}

/** @type {(server: {resolvedUrls: {local: string[]}, close: () => Promise<void>}) => Promise<string>} */
async function resultFrom(server) {
  const page = await browser.newPage();
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await page.waitForFunction("document.title", undefined, { timeout: 120_000 });
    return await page.title();
  } finally {
    await page.close();
    await server.close();
  }
}

// Version 8 has another bundler than those before it.
for (const version of ["vite-7", "vite"]) {
  const { build, createServer, preview } = await import(version);
  const address = { host: "127.0.0.1", port: 0 };
  const settings = { root: newProject(version), logLevel: "warn", server: address, preview: address };

  test(`the package works under the development server of ${version}`, async () => {
    // Vite sets this only if it is unset, and so would keep it from one test to the next.
    process.env.NODE_ENV = "development";
    const server = await createServer(settings);
    assert.equal(await resultFrom(await server.listen()), "9 valid true");
  });

  test(`the package works in a build by ${version}`, async () => {
    process.env.NODE_ENV = "production";
    await build(settings);
    assert.equal(await resultFrom(await preview(settings)), "9 valid true");
  });
}
