// One table of requests gets the same answers from the program, this package and the wheel.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../dist/index.js";
import { fixture, run } from "./support.js";

const gridlex = await load({ definitions: true });
const FLAGS = { language: "lang", lone_q: "q", sheet_language: "sheet-lang" };

function byProgram({ command, board, boards, words = [], table, rules, format = "json", options }) {
  const flags = Object.entries(options).flatMap(([name, value]) => [
    `--${FLAGS[name] ?? name.replaceAll("_", "-")}`,
    ...(value === true ? [] : [`${value}`]),
  ]);
  const places = boards ? ["--batch", "-"] : [...(board ? [board] : []), ...words];
  if (rules) flags.push("--rules", "-");
  return run([...command.split(" "), "--format", format, ...places, ...flags], rules ?? table ?? boards?.join("\n"));
}

async function byPackage({ command, board, boards, words, table, rules, format, options }) {
  const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const own = Object.fromEntries(Object.entries(options).map(([name, value]) => [camel(name), value]));
  if (rules) own.rules = Buffer.from(rules);
  if (command === "find") {
    const method = [undefined, "csv", "plain"].includes(format) ? "find" : "findKey";
    return gridlex[method](board ?? table, words, { ...own, format });
  }
  return gridlex[command === "dict check" ? "lookUp" : command](...[board, boards, words, table].filter(Boolean), { ...own, format });
}

for (const request of JSON.parse(fixture("requests.json"))) {
  test(JSON.stringify(request), async () => {
    const { status, stdout, stderr } = byProgram(request);
    assert.equal(status === 2, Boolean(request.fails), `${stderr}`);
    if (request.fails) await assert.rejects(byPackage(request), { kind: "input" });
    else if (request.format) assert.equal(await byPackage(request), `${stdout}`);
    else assert.deepEqual([await byPackage(request)].flat(), `${stdout}`.split("\n").filter(Boolean).map(JSON.parse));
  });
}
