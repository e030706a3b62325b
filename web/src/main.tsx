import { render } from "preact";
import { App } from "./App";
import { prepareOffline } from "./offline/Offline";
import { watchAddress } from "./state/address";
import { restoreOwn } from "./state/dictionary";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/screens.css";

// A file that is dropped beside its place would otherwise replace the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

void restoreOwn().then(() => {
  watchAddress();
  render(<App />, document.getElementById("app") ?? document.body);
  return prepareOffline();
});
