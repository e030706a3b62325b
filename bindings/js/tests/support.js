// GRIDLEX names the program, which the package must agree with.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { GridlexError } from "../dist/index.js";

export const BOARD = "pers/latg/sine/ters";
export const root = new URL("../../../", import.meta.url);
export const fixture = (path) => readFileSync(new URL(`tests/fixtures/${path}`, root));

/** What the program prints, for arguments between spaces. */
export function printed(command, input = "") {
  const args = [...command.split(" "), "--quiet"];
  const run = spawnSync(process.env.GRIDLEX ?? "gridlex", args, { input, cwd: root, maxBuffer: 1e9 });
  assert.ok(run.status === 0 || run.status === 1, `${command}: ${run.error ?? run.stderr}`);
  return run.stdout;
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
