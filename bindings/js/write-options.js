// Writes options.ts, layouts.ts and rules.ts in src/generated from the library's description of its commands.

import { readFileSync, writeFileSync } from "node:fs";
import { initSync, schema } from "./src/generated/picture.js";

/** The interface of each command's options. */
const INTERFACES = {
  solve: "SolveOptions",
  totals: "GameOptions",
  check: "CheckOptions",
  "dict check": "LookUpOptions",
  tally: "TallyOptions",
  find: "FindOptions",
  cover: "CoverOptions",
  read: "PictureOptions",
  generate: "GenerateOptions",
  key: "KeyOptions",
  worksheet: "WorksheetOptions",
  book: "BookOptions",
  load: "WordListOptions",
};
/** These return a promise, and so can wait for any kind of file. */
const WAITING = ["cover", "read", "key", "worksheet", "book", "load"];

function typeOf({ name, kind, choices, repeats }, file) {
  // Layouts are often added, and a page may hold its user's choice as any string.
  if (name === "readAs") return "string";
  const one = {
    Flag: "boolean",
    Number: "number",
    Seconds: "number",
    Text: "string",
    Label: "string | number",
    Choice: choices.map((choice) => (/^\d+$/.test(choice) ? choice : `"${choice}"`)).join(" | "),
    Size: "Forms.Size",
    Range: "Forms.Range",
    Cell: "Readonly<Cell> | string",
    Directions: 'readonly Forms.Direction[] | "all"',
    Board: "Forms.Board",
    Words: `Forms.Words<${file}>`,
    Familiar: `boolean | Forms.Words<${file}>`,
    Rules: `Rules | (string & {}) | Forms.OwnRules | ${file}`,
    Dice: `string | Forms.Rows | ${file}`,
  }[kind];
  if (!one) throw new Error(`no TypeScript type is known for an option of kind ${kind}`);
  return repeats ? `${one} | readonly (${one})[]` : one;
}

const generated = new URL("src/generated/", import.meta.url);
initSync({ module: readFileSync(new URL("picture_bg.wasm", generated)) });
const commands = JSON.parse(schema());
const games = commands.totals.find(({ name }) => name === "rules").choices;
const lines = ['import type * as Forms from "../forms.js";', 'import type { Cell } from "../results.js";'];
lines.push("", "/** The built-in games. */", `export type Rules = ${games.map((name) => `"${name}"`).join(" | ")};`);
for (const [command, name] of Object.entries(INTERFACES)) {
  const file = WAITING.includes(command) ? "Forms.AnyFile" : "Forms.Bytes";
  lines.push("", `export interface ${name} extends Forms.Hooks {`);
  for (const option of commands[command]) {
    lines.push(`  /** ${option.help} */`, `  ${option.name}?: ${typeOf(option, file)};`);
  }
  lines.push("}");
}
writeFileSync(new URL("options.ts", generated), `${lines.join("\n")}\n`);

const layouts = commands.load.find(({ name }) => name === "readAs").choices;
const declaration = `export const LAYOUTS: readonly string[] = ${JSON.stringify(layouts)};`;
writeFileSync(new URL("layouts.ts", generated), `/** The values of \`readAs\`. */\n${declaration}\n`);

const names = `export const RULES: readonly Rules[] = ${JSON.stringify(games)};`;
const header = 'import type { Rules } from "./options.js";\n\n/** The names of the built-in games. */';
writeFileSync(new URL("rules.ts", generated), `${header}\n${names}\n`);
