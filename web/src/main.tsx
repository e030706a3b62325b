import { render } from "preact";
import { App } from "./App";
import { prepareOffline } from "./offline/Offline";
import { ignoreStrayClicks } from "./parts/slips";
import { watchInvitations } from "./screens/play/invitation";
import { watchAddress } from "./state/address";
import { watchChoice } from "./state/dictionary";
import { tidyFiles } from "./state/files";
import { migrate } from "./state/migration";
import { takePicture } from "./state/pictures";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/screens.css";
import "./styles/lists.css";
import "./styles/puzzles.css";
import "./styles/picture.css";

// A file that is dropped beside its place would otherwise replace the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

addEventListener("drop", ({ dataTransfer }) => takePicture(dataTransfer?.files));
// A spreadsheet's cells come as a picture too, beside their text.
addEventListener("paste", (event) => {
  const { clipboardData: pasted } = event;
  if (!pasted?.getData("text").includes("\t") && takePicture(pasted?.files)) event.preventDefault();
});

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
