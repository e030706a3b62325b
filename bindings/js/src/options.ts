// What the calls take. The options are the program's, in camel case, and the build writes their types.

import type { AnyFile, Words } from "./forms.js";
import type { KeyOptions, PictureOptions, WordListOptions } from "./generated/options.js";
import type { Corners } from "./results.js";

export type * from "./forms.js";
export type * from "./generated/options.js";

/** How pages look, in a key, a worksheet or a book. */
export type PrintOptions = Pick<
  KeyOptions,
  | "title"
  | "sheetLanguage"
  | "paper"
  | "gutter"
  | "pages"
  | "perPage"
  | "keysPerPage"
  | "noNameLine"
  | "largePrint"
  | "lowerCase"
>;

export interface ReadOptions extends PictureOptions {
  /** Where the grid is, if it was missed. With `size` too, no search for it is made. */
  corners?: Corners;
}

export interface LoadOptions extends WordListOptions {
  /** By default the built-in one of `language`. Several files are merged. */
  dictionary?: Words<AnyFile> | readonly AnyFile[];
  /** The `.aff` file, if `dictionary` is Hunspell's `.dic`. */
  affixes?: AnyFile;
  /** Downloads the English definitions, which `define` needs. */
  definitions?: boolean;
  /** Downloads the code for gzip, zip and workbooks, for the calls that return no promise. */
  archives?: boolean;
  /** Downloads that code and the reader of pictures, so that any call takes a picture for its board. */
  pictures?: boolean;
}
