// Choosing the game, and writing rules of one's own.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { foreground } from "../engine/channel";
import type { Fault, Upload } from "../engine/protocol";
import { contentOfFile } from "../engine/shelf";
import { useJob } from "../engine/useJob";
import { GAMES, type Game, board, rulesOf } from "../state/board";
import { lexicon } from "../state/dictionary";
import { save } from "../state/downloads";
import { offerUndo } from "../state/notice";
import { worded } from "../wording";
import { More, Select } from "./controls";
import { FileButton } from "./files";

const MOST_BYTES = 65_536;

/** An editor starts folded, so that the board of a link is in sight. */
const isUnfolded = signal(false);

interface Props {
  game: Game;
  /** It gives what undoes that. */
  onChange: (change: Partial<Game>) => (() => void) | undefined;
}

interface SelectProps extends Props {
  /** A rule set that is of no use here. */
  without?: Game["rules"];
  disabled?: boolean;
}

export function GameSelect({ game, onChange, without, disabled }: SelectProps): JSX.Element {
  const latest = useRef(game);
  latest.current = game;

  const edit = async (): Promise<void> => {
    // These are the same rules, and stand until the engine has written them out.
    const ownRules = `based-on = "${game.rules}"\n`;
    const undo = onChange({ rules: "own", ownRules });
    if (game.ownRules) offerUndo("These rules have taken the place of your own.", undo);
    latest.current = { rules: "own", ownRules };
    const { value } = await foreground.run({ job: "writeRules", lexicon: lexicon.value, args: { rules: ownRules } });
    if (value && latest.current.ownRules === ownRules) onChange({ ownRules: value });
  };
  const onChoose = (choice: Game["rules"] | "edit"): void => {
    isUnfolded.value = true;
    if (choice === "edit") void edit();
    else onChange({ rules: choice });
  };
  const isOwn = game.rules === "own";
  const isOffered = (rules: string): boolean => (rules === "own" ? isOwn || Boolean(game.ownRules) : rules !== without);
  const games = Object.fromEntries(Object.entries(GAMES).filter(([rules]) => isOffered(rules)));
  return (
    <Select<Game["rules"] | "edit">
      label="Game"
      value={game.rules}
      choices={isOwn ? games : { ...games, edit: "Edit these rules…" }}
      disabled={disabled}
      onChange={onChoose}
    />
  );
}

/** It is there while the game is "My own rules". */
export function RulesEditor(props: Props): JSX.Element | null {
  return props.game.rules === "own" ? <Editor {...props} /> : null;
}

function Editor({ game, onChange }: Props): JSX.Element {
  const { ownRules: text = "" } = game;
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [refusal, setRefusal] = useState<string | undefined>(undefined);
  const fault = useJob("writeRules", { rules: rulesOf(game) }).outcome?.fault;
  const slip = fault?.settings.includes("rules") ? fault : undefined;
  const lines = text.split("\n");
  const solvers = board.value.ownRules;

  const replace = (ownRules: string, source: string): void =>
    offerUndo(`${source} have taken the place of those that you had.`, onChange({ ownRules }));
  const open = async (file: Upload): Promise<void> => {
    const read = await textOf(file);
    setRefusal(read === undefined ? `${file.name} is not a file of rules. Choose a .toml file, in UTF-8.` : undefined);
    if (read !== undefined) replace(read, `The rules of ${file.name}`);
  };
  const goTo = (line: number): void => {
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    const end = start + (lines[line - 1]?.length ?? 0);
    box.current?.focus({ preventScroll: true });
    box.current?.setSelectionRange(end, end);
    box.current?.previousElementSibling?.children[line - 1]?.scrollIntoView({ block: "center" });
  };
  const download = (): void => save(new Blob([text], { type: "application/toml" }), "rules.toml");

  return (
    <More
      label={slip ? "Your rules, which have a slip" : "Your rules"}
      isOpen={isUnfolded.value || Boolean(slip)}
      onToggle={(isOpen) => (isUnfolded.value = isOpen)}
    >
      <div class="code">
        <div>
          {/* An unseen copy wraps as the text does, and so puts each number and the slip's mark on its line. */}
          <ol aria-hidden="true">
            {lines.map((line, index) => (
              <li key={index} class={index + 1 === slip?.line ? "slip" : undefined} data-text={line} />
            ))}
          </ol>
          <textarea
            ref={box}
            aria-label="The rules, as TOML"
            aria-invalid={Boolean(slip)}
            aria-describedby={id}
            value={text}
            maxLength={MOST_BYTES}
            spellcheck={false}
            autocomplete="off"
            autocapitalize="off"
            onFocus={({ currentTarget }) => currentTarget.setAttribute("autocorrect", "off")}
            onInput={({ currentTarget }) => onChange({ ownRules: straightened(currentTarget.value) })}
          />
        </div>
      </div>
      <div id={id} class="status" role="status">
        {slip && <Slip slip={slip} onGo={goTo} />}
        {refusal && <p class="message error">{refusal}</p>}
      </div>
      <div class="actions small">
        <FileButton label="Open a .toml file" onFiles={([file]) => file && void open(file)} />
        <button onClick={download}>Save as a file</button>
        {solvers && solvers !== text && (
          <button onClick={() => replace(solvers, "The solver’s rules")}>Use the solver’s rules</button>
        )}
      </div>
    </More>
  );
}

function Slip({ slip, onGo }: { slip: Fault; onGo: (line: number) => void }): JSX.Element {
  const { line } = slip;
  return (
    <div class="message error">
      <span>{worded(slip)}</span>
      {line && <button onClick={() => onGo(line)}>Go to line {line}</button>}
    </div>
  );
}

/** A phone's keyboard may curl the quotation marks, which TOML needs straight. */
const straightened = (text: string): string => text.replace(/[“”„]/g, '"');

/** Nothing unless it is short, and in UTF-8 or in UTF-16 with its mark. */
async function textOf(file: Upload): Promise<string | undefined> {
  try {
    const bytes = new Uint8Array(await contentOfFile(file));
    if (bytes.length > MOST_BYTES) return undefined;
    const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    return undefined;
  }
}
