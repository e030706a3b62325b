// The program's case tables for word searches and covers, put to the package.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { GridlexError, load } from "../dist/index.js";
import { root } from "./support.js";

const NAMES = { d: "dictionary", dict: "dictionary", lang: "language", q: "loneQ" };
const FLAGS = ["spanning", "wrap", "reuse", "noLimit"];
const quiet = { onNote() {} };

/** The arguments by position and by name. One that names a file of the case stands for that file. */
function parse({ args, files = {}, stdin = "" }) {
  function valueOf(text) {
    const body = text === "-" ? stdin : files[text];
    if (body !== undefined) return { name: text, bytes: body.hex ? Buffer.from(body.hex, "hex") : Buffer.from(body) };
    return /^\d+$/.test(text) ? Number(text) : text;
  }
  const places = [];
  const options = {};
  const rest = args.values();
  for (const argument of rest) {
    const flag = /^--?(\w.*)/.exec(argument)?.[1].replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    // A part is a name, even if that is all digits.
    if (flag === "part") options.part = rest.next().value;
    else if (flag) options[NAMES[flag] ?? flag] = FLAGS.includes(flag) || valueOf(rest.next().value);
    else places.push(valueOf(argument));
  }
  return { places, options, piped: valueOf("-") };
}

/** Gives the result as objects and in the case's format, and whether the program's answer would be no. */
async function run(example) {
  const { places, options, piped } = parse(example);
  const [command, board = piped, ...typed] = places;
  const { dictionary, language, format, words = typed.length > 0 ? typed : undefined, ...rest } = options;
  const gridlex = await load({ ...quiet, archives: true, dictionary, language: command === "find" ? null : language });
  const call = async (format) => {
    const asked = { ...rest, ...quiet, format };
    if (command === "cover") return gridlex.cover(board, asked);
    const found = gridlex[command](board, ...(command === "find" ? [words, { ...asked, language }] : [asked]));
    return format ? found : [found];
  };
  const lines = await call();
  const text = ["csv", "plain"].includes(format) ? await call(format) : JSON.stringify(lines);
  return { lines, text, isNo: command === "cover" ? lines.length === 0 : lines[0].missing?.length > 0 };
}

function observed(field, { lines, text }, wanted) {
  if (field === "stdout") return text;
  if (field === "stdout_has") return wanted.filter((piece) => text.includes(piece));
  if (field === "words") return lines[0].words.map(({ word }) => word);
  if (field !== "lines") return lines[0][field];
  // A case names only the fields that it is about.
  return lines.map((line, index) => Object.fromEntries(Object.keys(wanted[index] ?? {}).map((name) => [name, line[name]])));
}

for (const table of ["find", "cover"]) {
  const lines = readFileSync(new URL(`tests/cases/${table}.jsonl`, root), "utf8").trim().split("\n");
  for (const example of lines.map((line) => JSON.parse(line))) {
    test(`${table}: ${example.name}`, async () => {
      const { exit = 0, ...expected } = example.expect;
      // The wording of the program's messages is its own.
      delete expected.stderr_has;
      const isRefusal = (error) => error instanceof GridlexError && !error.message.includes("no option called");
      if (exit === 2) return assert.rejects(run(example), isRefusal);
      const result = await run(example);
      assert.equal(result.isNo, exit === 1);
      for (const [field, wanted] of Object.entries(expected)) assert.deepEqual(observed(field, result, wanted), wanted);
    });
  }
}
