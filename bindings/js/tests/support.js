// GRIDLEX names the program, which the package must agree with.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { GridlexError } from "../dist/index.js";

export const BOARD = "pers/latg/sine/ters";
export const root = new URL("../../../", import.meta.url);
export const fixture = (path) => readFileSync(new URL(`tests/fixtures/${path}`, root));

export const run = (args, input = "") =>
  spawnSync(process.env.GRIDLEX ?? "gridlex", [...args, "--quiet"], { input, cwd: root, maxBuffer: 1e9 });

/** What the program prints, for arguments between spaces. */
export function printed(command, input) {
  const { status, error, stdout, stderr } = run(command.split(" "), input);
  assert.ok(status === 0 || status === 1, `${command}: ${error ?? stderr}`);
  return stdout;
}

export const objects = (command, input) =>
  `${printed(`${command} --format json`, input)}`.trim().split("\n").map(JSON.parse);

export function thrown(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof GridlexError, error.stack);
    return error;
  }
  return assert.fail("nothing was thrown");
}
