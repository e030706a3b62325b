// The packed file, in an empty project.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const [project, source] = [mkdtempSync(join(tmpdir(), "gridlex-")), fileURLToPath(new URL("..", import.meta.url))];
const run = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: "utf8" });
after(() => rmSync(project, { recursive: true }));

writeFileSync(join(project, "package.json"), '{"type": "module"}');
const [{ filename }] = Object.values(JSON.parse(run("npm", "pack", source, "--json")));
run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${filename}`);

test("the examples in its README compile strictly, and run", () => {
  const examples = [...readFileSync(join(source, "README.md"), "utf8").matchAll(/```js\n([^]*?)```/g)].map(
    ([, code]) => code,
  );
  writeFileSync(join(project, "main.ts"), examples.join("\n"));
  run(join(source, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "main.ts");
  assert.match(run("node", "main.js"), /plastering/);
});

test("it solves in a worker, with only the engine and English there to load", () => {
  const files = join(project, "node_modules/gridlex-wasm/dist/files");
  readdirSync(files)
    .filter((name) => !/^(core|en)-/.test(name))
    .forEach((name) => rmSync(join(files, name)));
  writeFileSync(
    join(project, "worker.js"),
    'import { load } from "gridlex-wasm"; console.log((await load()).solve("ca/ts").count);',
  );
  assert.equal(run("node", "-e", 'new worker_threads.Worker("./worker.js")'), "9\n");
});
