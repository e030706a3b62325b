// Find, check and print the words on Boggle-style letter grids.

import { joined, refuse } from "./arguments.js";
import { ARCHIVES, DEFINITIONS, Engine } from "./engine.js";
import { GridlexError } from "./errors.js";
import { withFilesRead } from "./files.js";
import { Gridlex } from "./gridlex.js";
import type { LoadOptions } from "./options.js";

export { GridlexError };
export { LAYOUTS } from "./generated/layouts.js";
export { RULES } from "./generated/rules.js";
export type { Detail, ErrorKind, Location, Message, Note } from "./errors.js";
export type * from "./options.js";
export type * from "./results.js";
export type { Gridlex };

/**
 * Loads the engine and a dictionary, by default English. Nothing is downloaded twice.
 *
 * @example
 * const gridlex = await load();
 * gridlex.solve("pers/latg/sine/ters", { top: 10 }).words;
 */
export async function load(options?: LoadOptions): Promise<Gridlex> {
  const { definitions, archives, pictures, ...words } = joined(options);
  for (const [name, value] of Object.entries({ definitions, archives, pictures })) {
    if (typeof (value ?? false) !== "boolean") refuse(`\`${name}\` must be true or false`, name);
  }
  const module = pictures ? "picture" : archives ? "full" : "core";
  const [engine, source] = await Promise.all([Engine.of(module), withFilesRead(words)]);
  let handle: unknown;
  try {
    handle = await engine.callWhenReady("load", source);
  } catch (error) {
    if (!(error instanceof GridlexError)) throw error;
    if (!error.settings.includes(ARCHIVES)) throw withOwnOptions(error);
    return load({ ...source, definitions: Boolean(definitions), archives: true });
  }
  if (definitions) await engine.download(DEFINITIONS);
  return new Gridlex(engine, handle, source);
}

/** The engine's refusal of an unknown option lists those that it knows, and these are `load`'s own. */
function withOwnOptions(error: GridlexError): GridlexError {
  const [, start, known] = /^(this call has no option called .*; it takes )(.*)$/s.exec(error.message) ?? [];
  if (!start || !known) return error;
  const names = [...known.split(", "), "affixes", "archives", "definitions", "dictionary", "pictures"].sort();
  return new GridlexError({ kind: error.kind, message: start + names.join(", ") });
}

/** The credits and licences of gridlex and its data, which a product that includes it should offer. */
export async function licences(): Promise<string> {
  return (await Engine.of("full")).call("licences", {}) as string;
}
