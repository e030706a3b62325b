// CHROMIUM names the browser, if it is not `chromium` on the PATH.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export function launch() {
  const found = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found() });
}
