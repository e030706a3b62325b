// The plainest of static hosts, on loopback: it compresses nothing, and has the site in a folder.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout } from "node:timers/promises";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const FOLDER = "/some/folder/";

/**
 * `sent` lists each file that it has served, `lost` is a pattern for those that it has not got, and
 * `delay` is how many milliseconds each answer takes. Of the files that match `hanging` it sends a
 * few bytes and then nothing, and `hung` lists those.
 */
export async function host(files = new URL("../../../web/dist/", import.meta.url)) {
  const close = () => server.close().closeAllConnections();
  const site = { address: "", sent: [], lost: /^$/, hanging: /^$/, hung: [], delay: 0, close };
  const server = createServer(async (request, response) => {
    await setTimeout(site.delay);
    const { pathname } = new URL(request.url, site.address);
    const name = pathname.slice(FOLDER.length) || "index.html";
    const body =
      pathname.startsWith(FOLDER) && !site.lost.test(name) && (await readFile(new URL(name, files)).catch(() => false));
    if (body) site.sent.push({ name, body, url: request.url });
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      "cache-control": "max-age=600",
    });
    if (!body || !site.hanging.test(name)) return void response.end(body || "");
    response.write(body.subarray(0, 2000));
    site.hung.push(name);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  site.address = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${FOLDER}`;
  return site;
}
