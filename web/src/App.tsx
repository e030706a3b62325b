// The frame around every screen.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useJob } from "./engine/useJob";
import { Offline } from "./offline/Offline";
import { Select } from "./parts/controls";
import { Notices } from "./parts/Notices";
import { useTop } from "./parts/slips";
import { Lists } from "./screens/lists/Lists";
import { Play } from "./screens/play/Play";
import { Puzzles } from "./screens/puzzles/Puzzles";
import { Solve } from "./screens/solve/Solve";
import { Worksheets } from "./screens/worksheets/Worksheets";
import { SCREENS, type Screen, entry, screen } from "./state/address";
import { choices, choose, dictionary } from "./state/dictionary";

const VIEWS: Record<Screen, { View: () => JSX.Element; icon: string }> = {
  solve: { View: Solve, icon: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5L20 20" },
  puzzles: { View: Puzzles, icon: "M4 4h16v16H4zM8.5 15.5l7-7M8.5 8.5h.01M15.5 15.5h.01" },
  play: { View: Play, icon: "M7 4.5v15L19 12z" },
  worksheets: { View: Worksheets, icon: "M6 3h8l4 4v14H6zM9.5 12h5M9.5 16h5" },
  lists: { View: Lists, icon: "M4 6.5l1.5 1.5L8 5M4 13l1.5 1.5L8 11.5M12 6.5h8M12 13h8M12 19h8M5 19h2" },
};

export function App(): JSX.Element {
  const current = screen.value;
  const { View } = VIEWS[current];
  // This has the engine and the dictionary ready before the first keystroke.
  useJob("inspect", { compile: false });
  useEffect(() => {
    document.title = `${SCREENS[current]} · gridlex`;
  }, [current]);
  useTop(entry.value);
  return (
    <>
      <header>
        <span class="brand">
          <img src="icon.svg" alt="" width="28" height="28" />
          gridlex
        </span>
        <nav aria-label="Screens">
          {(Object.keys(SCREENS) as Screen[]).map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === current ? "page" : undefined}>
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={VIEWS[name].icon} />
              </svg>
              {SCREENS[name]}
            </a>
          ))}
        </nav>
        <Select
          label="Language of the words"
          isLabelHidden
          value={dictionary.value.choice}
          choices={choices.value}
          onChange={choose}
        />
      </header>
      <main>
        <h1 class="unseen">{SCREENS[current]}</h1>
        <Notices />
        <View />
      </main>
      <footer>
        <span>Nothing you type leaves this device</span>
        <Offline />
        <a href="licences.txt">Licences</a>
      </footer>
    </>
  );
}
