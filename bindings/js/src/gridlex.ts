// A dictionary, and all that can be done with it.

import { joined, kindOf } from "./arguments.js";
import { Engine, once } from "./engine.js";
import { asFile, isIterator, withFilesRead } from "./files.js";
import type * as In from "./options.js";
import type * as Out from "./results.js";

/** What `load` gives. Every method throws a `GridlexError` on bad input. */
export class Gridlex {
  readonly dictionary: Out.DictionaryInfo;
  readonly #engine: Engine;
  readonly #handle: unknown;
  /** What it was loaded from, so that the full module can load it too. */
  readonly #source: object;
  readonly #handles = new Map<Engine, Promise<unknown>>();

  /** @internal */
  constructor(engine: Engine, handle: unknown, source: object) {
    this.#engine = engine;
    this.#handle = handle;
    this.#source = source;
    this.#handles.set(engine, Promise.resolve(handle));
    this.dictionary = only(this.#call("dict info", {})) as Out.DictionaryInfo;
  }

  /** The words of a board. */
  solve(board: In.Board | In.Bytes, options: In.SolveOptions & In.AsText): string;
  solve(board: In.Board | In.Bytes, options: In.SolveOptions & In.Wordless): Out.Summary;
  solve(board: In.Board | In.Bytes, options?: In.SolveOptions): Out.Solution;
  solve(board: unknown, options?: object): unknown {
    return only(this.#call("solve", joined(options, { board })));
  }

  /** The number of words and the score of each board. For many boards it is far faster than `solve`. */
  totals(boards: In.Boards, options?: In.GameOptions): Out.Totals {
    return this.#call("totals", joined(options, { boards })) as Out.Totals;
  }

  /** How counts and scores are spread over many boards, and how many boards hold each word. */
  stats(boards: In.Boards, options?: In.GameOptions): Out.Stats {
    return only(this.#call("stats", joined(options, { boards }))) as Out.Stats;
  }

  /** A verdict on each guess. A valid word that comes again is a duplicate. */
  check(board: In.Board | In.Bytes, guesses: In.Guesses, options: In.CheckOptions & In.AsText): string;
  check(
    board: In.Board | In.Bytes,
    guesses: In.Guesses,
    options: In.CheckOptions & In.AsWorkbook,
  ): Uint8Array<ArrayBuffer>;
  check(board: In.Board | In.Bytes, guesses: In.Guesses, options?: In.CheckOptions): Out.Checked[];
  check(board: unknown, guesses: unknown, options?: object): unknown {
    return this.#call("check", joined(options, { board, guesses }));
  }

  /** A verdict on each path that a player dragged, scored by that very path. */
  checkPaths(
    board: In.Board | In.Bytes,
    paths: Iterable<readonly Readonly<Out.Cell>[] | string>,
    options?: Omit<In.CheckOptions, "lines" | "unique" | "keepColumns" | "wordsColumn">,
  ): Out.Checked[] {
    return this.#call("check", joined(options, { board, paths: paths ?? false })) as Out.Checked[];
  }

  /** Whether each guess is in the dictionary. */
  lookUp(guesses: In.Guesses, options: In.LookUpOptions & In.AsText): string;
  lookUp(guesses: In.Guesses, options: In.LookUpOptions & In.AsWorkbook): Uint8Array<ArrayBuffer>;
  lookUp(guesses: In.Guesses, options?: In.LookUpOptions): Out.LookedUp[];
  lookUp(guesses: unknown, options?: object): unknown {
    return this.#call("dict check", joined(options, { guesses }));
  }

  /** Scores a round. */
  tally(board: In.Board | In.Bytes, players: In.Players, options: In.TallyOptions & In.AsText): string;
  tally(board: In.Board | In.Bytes, players: In.Players, options?: In.TallyOptions): Out.Tally;
  tally(board: unknown, players: In.Players, options?: object): unknown {
    return only(this.#call("tally", joined(options, { board, players: asPairs(players) })));
  }

  /** Solves a word search. With no `words`, its bank is read from `puzzle`, above or below the grid. */
  find(
    puzzle: In.Board | In.Bytes,
    words: In.WordBank<In.Bytes> | null | undefined,
    options: In.FindOptions & In.AsText,
  ): string;
  find(puzzle: In.Board | In.Bytes, words?: In.WordBank<In.Bytes> | null, options?: In.FindOptions): Out.Found;
  find(board: unknown, words?: unknown, options?: object): unknown {
    return only(this.#call("find", joined(options, { board, words })));
  }

  /** The answer key of a word search, by default as PDF. `pages: "both"` adds the puzzle. */
  findKey(
    puzzle: In.Board | In.AnyFile,
    words: In.WordBank | null | undefined,
    options: In.FindOptions & { format: In.TextFormat },
  ): Promise<string>;
  findKey(
    puzzle: In.Board | In.AnyFile,
    words?: In.WordBank | null,
    options?: In.FindOptions & { format?: "pdf" },
  ): Promise<Uint8Array<ArrayBuffer>>;
  async findKey(board: unknown, words?: unknown, options?: object): Promise<unknown> {
    const given = joined(options);
    return this.#print("find", { ...given, format: given.format ?? "pdf" }, { board, words });
  }

  /**
   * Sets of words that use every tile once and never cross, as in Strands, the likeliest first.
   * An empty array means that there is none. A search that reaches its budget before it finds a set throws.
   */
  cover(board: In.Board | In.AnyFile, options: In.CoverOptions & In.AsText): Promise<string>;
  cover(board: In.Board | In.AnyFile, options?: In.CoverOptions): Promise<Out.Cover[]>;
  async cover(board: unknown, options?: object): Promise<unknown> {
    const args = await withFilesRead(joined(options, { board }));
    return this.#engine.callWhenReady("cover", joined(args, { dictionary: this.#handle }));
  }

  /** The board in a PNG, JPEG or WebP file, with all that is doubtful in it. The first call downloads the reader. */
  async read(picture: In.AnyFile, options?: In.ReadOptions): Promise<Out.Picture> {
    const [engine, args] = await Promise.all([Engine.of("picture"), withFilesRead(joined(options, { picture }))]);
    return only(engine.call("read", args)) as Out.Picture;
  }

  /** New boards, with their words. A seed gives the boards that it does in the program. */
  generate(options: In.GenerateOptions & { summary: true }): (Out.Summary & Out.Origin)[];
  generate(options?: In.GenerateOptions): (Out.Solution & Out.Origin)[];
  generate(options?: object): unknown {
    return this.#call("generate", joined(options));
  }

  /** Reads a board without solving it. */
  parse(board: In.Board | In.Bytes, options?: In.GameOptions): Out.ParsedBoard {
    return only(this.#call("parse", joined(options, { board }))) as Out.ParsedBoard;
  }

  /** The rules that these options give, as TOML with every key. So it also checks rules of your own. */
  rules(options?: In.GameOptions): string {
    return this.#engine.call("rules", joined(options)) as string;
  }

  /** Every word of the dictionary, in order. With `spellings`, plain text has those, as a list to build from. */
  words(options: In.AsText & { spellings?: boolean }): string;
  words(): Pick<Out.Word, "word" | "spellings">[];
  words(options?: object): unknown {
    return this.#call("dict list", joined(options));
  }

  /** The dictionary as a compiled file, which `load` and the program open at once. */
  compile(): Uint8Array<ArrayBuffer> {
    return this.#engine.call("dict build", { sources: this.#handle, onNote: toldBefore }) as Uint8Array<ArrayBuffer>;
  }

  /** A puzzle sheet and its answer key, by default as PDF. */
  key(board: In.Board | In.AnyFile, options: In.KeyOptions & { format: In.TextFormat }): Promise<string>;
  key(board: In.Board | In.AnyFile, options?: In.KeyOptions & { format?: "pdf" }): Promise<Uint8Array<ArrayBuffer>>;
  key(board: unknown, options?: object): Promise<unknown> {
    return this.#print("key", options, { board });
  }

  /** The same for a numbered series, in one file. */
  keys(boards: In.Boards | In.AnyFile, options: In.KeyOptions & { format: In.TextFormat }): Promise<string>;
  keys(boards: In.Boards | In.AnyFile, options?: In.KeyOptions & { format?: "pdf" }): Promise<Uint8Array<ArrayBuffer>>;
  keys(boards: unknown, options?: object): Promise<unknown> {
    return this.#print("key", options, { boards });
  }

  /** Puzzles that hide your words, with their keys, by default as PDF. */
  worksheet(
    words: In.WordBank,
    options: In.WorksheetOptions & { format: "json"; pages: "puzzle" },
  ): Promise<Out.PuzzlePage[]>;
  worksheet(words: In.WordBank, options: In.WorksheetOptions & { format: "json" }): Promise<Out.Puzzle[]>;
  worksheet(words: In.WordBank, options: In.WorksheetOptions & { format: In.TextFormat }): Promise<string>;
  worksheet(words: In.WordBank, options?: In.WorksheetOptions & { format?: "pdf" }): Promise<Uint8Array<ArrayBuffer>>;
  worksheet(words: unknown, options?: object): Promise<unknown> {
    return this.#print("worksheet", options, { words });
  }

  /** A puzzle for each list, with a title page, contents, page numbers and the keys at the back, by default as PDF. */
  book(lists: In.Lists, options: In.BookOptions & { format: "json"; pages: "puzzle" }): Promise<Out.PuzzlePage[]>;
  book(lists: In.Lists, options: In.BookOptions & { format: "json" }): Promise<Out.Puzzle[]>;
  book(lists: In.Lists, options: In.BookOptions & { format: In.TextFormat }): Promise<string>;
  book(lists: In.Lists, options?: In.BookOptions & { format?: "pdf" }): Promise<Uint8Array<ArrayBuffer>>;
  book(lists: unknown, options?: object): Promise<unknown> {
    return this.#print("book", options, { lists: asPairs(lists) });
  }

  #call(name: string, args: object): unknown {
    return this.#engine.call(name, joined(args, { dictionary: this.#handle }));
  }

  async #print(name: string, options: unknown, fixed: object): Promise<unknown> {
    const args = joined(options, fixed);
    const engine = this.#engine.module === "core" ? await Engine.of("full") : this.#engine;
    const load = (): Promise<unknown> => engine.callWhenReady("load", { ...this.#source, onNote: toldBefore });
    const hidesWords = name === "worksheet" || name === "book";
    // A worksheet in a language of its own needs no dictionary.
    const dictionary = hidesWords && args.language ? undefined : await once(this.#handles, engine, load);
    return engine.callWhenReady(name, joined(await withFilesRead(args), { dictionary }));
  }
}

/** The one line of JSON, or the text that came in its place. */
function only(result: unknown): unknown {
  return Array.isArray(result) ? result[0] : result;
}

/** A record's names, each with its value. Anything else stays as it is. */
function asPairs(value: unknown): unknown {
  const isRecord = kindOf(value) === "Object" && !isIterator(value) && !asFile(value);
  return isRecord ? Object.entries(value as object) : value;
}

/** Drops the notes on a dictionary, which were given when it was first loaded. */
function toldBefore(): void {}
