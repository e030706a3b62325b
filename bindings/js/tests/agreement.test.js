// The package gives just what the program does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load, RULES } from "../dist/index.js";
import { BOARD, fixture, objects, printed } from "./support.js";

const gridlex = await load({ definitions: true });

test("options can be lists and numbers where the program has text", () => {
  const asked = { size: [3, 4], directions: ["e", "s"], through: [0, 0], common: true };
  const flags = "--size 3x4 --directions e,s --through A1 --common en-common";
  assert.deepEqual(gridlex.solve("perslatgsine", asked), objects(`solve perslatgsine ${flags}`)[0]);
  assert.deepEqual(
    gridlex.generate({ seed: 7, size: 5, include: ["friend", "people"], wordCount: [120, 400], score: [300, null] }),
    objects("generate --seed 7 --size 5x5 --include friend,people --word-count 120..400 --score 300.."),
  );
});

test("rows, results and files are boards", () => {
  const wanted = gridlex.solve("ca/ts");
  for (const board of [
    ["ca", "ts"],
    [
      ["c", "a"],
      ["t", "s"],
    ],
    wanted,
    Buffer.from("c,a\r\nt,s\r\n"),
    'C A\n"T" S',
  ]) {
    assert.deepEqual(gridlex.solve(board), wanted);
  }
  assert.equal(gridlex.solve("ca/ts", { format: "csv" }), `${printed("solve ca/ts --format csv")}`);
  assert.deepEqual(gridlex.parse("q a:dw / . t").tiles[0], [
    { face: "Qu", text: "qu", multipliers: [] },
    { face: "A", text: "a", multipliers: ["dw"] },
  ]);
});

test("rules are a file, its text or its keys", () => {
  const text = "min-length = 4\nlength-points = [10]\n[letter-points]\nc = 5\n";
  const keys = { minLength: 4, lengthPoints: [10], letterPoints: { c: 5 } };
  const [wanted] = objects("solve ca/ts --rules -", text);
  assert.deepEqual([wanted.score, wanted.rules], [60, "custom"]);
  for (const rules of [text, Buffer.from(text), keys, gridlex.rules({ rules: keys })]) {
    assert.deepEqual(gridlex.solve("ca/ts", { rules }), wanted);
  }
  for (const rules of RULES) assert.equal(gridlex.rules({ rules }), `${printed(`rules ${rules}`)}`);
  assert.throws(() => gridlex.check(wanted, ["cats"]), /give `rules` again/);
  assert.throws(() => gridlex.rules({ rules: "\nmin-lenght = 4" }), { location: { line: 2 }, settings: ["rules"] });
  assert.throws(() => gridlex.rules({ rules: "house.toml" }), /give its bytes/);
});

test("totals and stats of a mixed batch, long enough for the sweep and for two groups", () => {
  const lines = `${printed("generate --count 40000 --seed 1")}${printed("generate --count 5000 --size 5x5 --seed 2")}c?/ts\n`;
  const boards = lines.trim().split("\n");
  const wanted = objects("solve --batch - --summary", lines);
  const totals = { counts: wanted.map(({ count }) => count), scores: wanted.map(({ score }) => score) };
  assert.deepEqual(gridlex.totals(boards), totals);
  assert.deepEqual(gridlex.totals(Buffer.from(lines)), totals);
  assert.deepEqual(gridlex.stats(boards.values()), objects("stats --batch -", lines)[0]);
  assert.deepEqual(gridlex.totals([]), { counts: [], scores: [] });
});

test("verdicts", () => {
  const guesses = ["Plates", "plates", "at", "zebra", "pep", "xyzzy"];
  const wanted = objects(`check ${BOARD} ${guesses.join(" ")}`);
  assert.deepEqual(gridlex.check(BOARD, `1. ${guesses.join(", ")}`), wanted);
  assert.deepEqual(gridlex.lookUp(guesses, { define: true }), objects(`dict check --define ${guesses.join(" ")}`));
  assert.deepEqual(
    gridlex.checkPaths("cat/xsx", [
      "A1 B1 C1",
      [
        [0, 1],
        [0, 0],
        [0, 2],
      ],
    ]),
    objects("check cat/xsx --path A1,B1,C1 --path B1,A1,C1"),
  );
  assert.equal(gridlex.check(BOARD, ["ice cream", "", "sine"]).length, 3);
});

test("a round", () => {
  const wanted = objects(`tally ${BOARD} tests/fixtures/manual/red.txt tests/fixtures/manual/blue.txt`)[0];
  const players = { red: fixture("manual/red.txt"), blue: `${fixture("manual/blue.txt")}` };
  assert.deepEqual(gridlex.tally(BOARD, players), wanted);
  assert.deepEqual(gridlex.tally(BOARD, new Map(Object.entries(players))), wanted);
  const table = gridlex.tally(BOARD, fixture("manual/round.csv"), { keepShared: true });
  assert.deepEqual(table, objects(`tally ${BOARD} tests/fixtures/manual/round.csv --keep-shared`)[0]);
});

test("a result that is given back keeps its game", () => {
  const [made] = gridlex.generate({ seed: 3, rules: "word-hunt" });
  assert.equal(gridlex.solve(made).score, made.score);
  assert.deepEqual(gridlex.totals([made]).scores, [made.score]);
  assert.equal(gridlex.check(made, [` ${made.words[0].word} `])[0].score, made.words[0].score);
  assert.throws(() => gridlex.totals([made, gridlex.solve(BOARD)]), /different games/);
});

test("a hunt, and boards with no seed", () => {
  // The hunt ends by the clock, so how good its board is depends on the machine.
  const [best] = gridlex.generate({ maximize: "score", timeLimit: 0.3 });
  assert.deepEqual(best.words, gridlex.solve(best).words);
  const seeds = Array.from({ length: 20 }, () => gridlex.generate({ summary: true })[0].seed);
  assert.equal(new Set(seeds).size, 20);
});

test("a book is the same from a record, a map, text and files", async () => {
  const expected = objects("book tests/fixtures/manual/year.md --seed 3 --level hard");
  const lists = expected.map(({ title, words }) => [title, words.map(({ text }) => text)]);
  const text = lists.map(([title, words]) => `# ${title}\n${words.join("\n")}\n`).join("");
  const files = lists.map(([title, words]) => new File([words.join("\n")], `${title}.txt`));
  const ofBlobs = lists.map(([title], at) => [title, files[at]]);
  for (const given of [Object.fromEntries(lists), new Map(lists), text, files, ofBlobs]) {
    assert.deepEqual(await gridlex.book(given, { seed: 3, level: "hard", format: "json" }), expected);
  }
  assert.equal(new TextDecoder().decode((await gridlex.book(text, { paper: "6x9in" })).slice(0, 5)), "%PDF-");
  await assert.rejects(gridlex.book({ One: ["R2D2"], Two: ["cat"], Three: [] }), { detail: { type: "failed-lists", count: 2 } });
});

test("keys and worksheets", async () => {
  assert.equal(
    await gridlex.keys(["ca/ts", "do/gs"], { format: "svg", perPage: 2 }),
    `${printed("key --batch - --format svg --per-page 2", "ca/ts\ndo/gs")}`,
  );
  assert.match(Buffer.from(await gridlex.key(BOARD)).toString("latin1"), /^%PDF-[^]*%%EOF\s*$/);
  for (const kind of ["straight", "winding", "cover"]) {
    const puzzles = await gridlex.worksheet(["frog", "newt", "heron"], { kind, seed: 3, count: 2, format: "json" });
    assert.deepEqual(puzzles, objects(`worksheet frog newt heron --kind ${kind} --seed 3 --count 2`));
  }
  const sheet = await gridlex.worksheet(
    new Set([
      ["frog", "It hops"],
      ["newt", "It swims"],
    ]),
    { clues: true, format: "text" },
  );
  assert.match(sheet, /It hops/);
  const [page] = await gridlex.worksheet([["frog", "It hops"]], { clues: true, pages: "puzzle", format: "json" });
  assert.deepEqual(page, { board: page.board, words: [{ clue: "It hops", lengths: [4] }], index: 0 });
});

for (const language of ["fr", "de", "es", "nl"]) {
  test(`the language ${language}`, async () => {
    const other = await load({ language });
    const [made] = other.generate({ seed: 1, forChildren: true });
    assert.deepEqual(made, objects(`generate --lang ${language} --seed 1 --for-children`)[0]);
    assert.equal(
      await other.key(made, { format: "text" }),
      `${printed(`key --lang ${language}`, JSON.stringify(made))}`,
    );
    assert.deepEqual(
      await other.worksheet("rose, tulpe", { seed: 1, format: "json" }),
      objects(`worksheet rose tulpe --lang ${language} --seed 1`),
    );
  });
}

test("lists, workbooks and every format of compiled file", async () => {
  for (const path of ["format-1.glx", "format-2.glx", "manual/words.txt", "containers/words.ods"]) {
    const own = await load({ dictionary: new File([fixture(path)], `tests/fixtures/${path}`), onNote() {} });
    assert.deepEqual(own.dictionary, objects(`dict info --dict tests/fixtures/${path}`)[0]);
    assert.equal((await load({ dictionary: own.compile() })).dictionary.fingerprint, own.dictionary.fingerprint);
  }
  const house = await load({ add: ["tca"], exclude: "en-common" });
  assert.deepEqual(
    house.lookUp("tca cat").map(({ verdict }) => verdict),
    ["valid", "not-a-word"],
  );
  assert.match(await house.key("ca/ts", { format: "text" }), /tca/);
  const hunspell = await load({
    dictionary: Buffer.from("1\ncat/S\n"),
    affixes: Buffer.from("SFX S Y 1\nSFX S 0 s .\n"),
  });
  assert.deepEqual(
    hunspell.solve("ca/ts").words.map(({ word }) => word),
    ["cat", "cats"],
  );
});

test("a table of guesses comes back with its columns, as objects and as a workbook", async () => {
  const full = await load({ archives: true, dictionary: ["zebra", "friend"] });
  const table = { name: "entries.csv", bytes: new TextEncoder().encode("a,b\nlion,zebra\nmole,freind\n") };
  const options = { column: "b", keepColumns: true, suggest: true, flags: true };
  assert.deepEqual(
    full.lookUp(table, options).map(({ columns, suggestions, flags }) => [columns.a, suggestions, flags]),
    [
      ["lion", undefined, ["familiar"]],
      ["mole", ["friend"], []],
    ],
  );
  const workbook = full.lookUp(table, { ...options, format: "xlsx" });
  const readBack = full.lookUp(workbook, { column: "suggestions" });
  assert.deepEqual(readBack, [{ word: "friend", verdict: "valid", guess: "friend" }]);
});

test("chosen rows come in the chosen order, with the verdicts that they have among all", async () => {
  const small = await load({ dictionary: ["cat", "act"] });
  const verdicts = small.check("ca/ts", "cat act cat", { rows: [2, 1] });
  assert.deepEqual(
    verdicts.map(({ word, verdict }) => [word, verdict]),
    [
      ["cat", "duplicate"],
      ["act", "valid"],
    ],
  );
  const options = { keepColumns: true, format: "csv", rows: [1] };
  assert.equal(small.lookUp("n,word\n1,cat\n2,dog\n", options), "n,word,verdict\n2,dog,not-a-word\n");
  assert.throws(() => small.lookUp(["cat"], { rows: [1] }), { message: /`rows` has 1, past the end of 1 result/ });
});

test("a dictionary lists its words", async () => {
  const small = await load({ dictionary: ["été", "cat"], language: "fr" });
  assert.deepEqual(small.words(), [{ word: "cat" }, { word: "ete", spellings: ["été"] }]);
  assert.equal(small.words({ format: "plain", spellings: true }), "cat\nété\n");
});
