import { render } from "preact";
import { App } from "./App";
import { prepareOffline } from "./offline/Offline";
import { ignoreStrayClicks } from "./parts/slips";
import { watchInvitations } from "./screens/play/invitation";
import { watchAddress } from "./state/address";
import { watchChoice } from "./state/dictionary";
import { tidyFiles } from "./state/files";
import { migrate } from "./state/migration";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/screens.css";
import "./styles/lists.css";
import "./styles/puzzles.css";

// A file that is dropped beside its place would otherwise replace the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

async function start(): Promise<void> {
  await tidyFiles();
  await migrate();
  watchAddress();
  watchInvitations();
  watchChoice();
  ignoreStrayClicks();
  render(<App />, document.getElementById("app") ?? document.body);
  await prepareOffline();
}

void start();
