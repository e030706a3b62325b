import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { type Plugin, defineConfig, transformWithOxc } from "vite";

// The browser itself then holds the site to sending nothing anywhere.
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; form-action 'none'; base-uri 'none'";

function licenceOf(folder: string): string {
  return readFileSync(`${folder}/${readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))}`, "utf8");
}

/** The name of each language that has a dictionary, by its code, with English first. */
function builtInLanguages(): Record<string, string> {
  const codes = readdirSync("../dictionaries").filter((code) => existsSync(`../dictionaries/${code}/words.glx`));
  const named = (code: string): [string, string] => {
    const manifest = `../dictionaries/${code}/language.toml`;
    const name = /^native-name\s*=\s*(["'])(.+?)\1/m.exec(readFileSync(manifest, "utf8"))?.[2];
    if (!name) throw new Error(`${manifest} has no native-name`);
    return [code, name];
  };
  return Object.fromEntries(["en", ...codes].map(named));
}

/** That of the engine's files, which are nearly all of the site. The reader of pictures comes only when it is used. */
function offlineMegabytes(): number {
  const folder = "node_modules/gridlex-wasm/dist/files";
  const files = readdirSync(folder).filter((name) => !name.startsWith("picture"));
  return Math.ceil(files.reduce((total, name) => total + statSync(`${folder}/${name}`).size, 0) / 1e6);
}

/** Adds the policy, the notices, and a service worker that knows every file of this build. */
function finish(): Plugin {
  return {
    name: "finish",
    apply: "build",
    enforce: "post",
    transformIndexHtml: () => [
      { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY }, injectTo: "head-prepend" },
    ],
    async generateBundle(_, bundle) {
      const notices = ["preact", "@preact/signals", "idb-keyval"].map(
        (name) => `${"=".repeat(78)}\nThis site includes ${name}.\n\n${licenceOf(`node_modules/${name}`)}`,
      );
      const licences = [readFileSync("node_modules/gridlex-wasm/dist/LICENCES.txt", "utf8"), ...notices].join("\n");
      // The mark tells a browser the encoding, which few hosts do.
      this.emitFile({ type: "asset", fileName: "licences.txt", source: `\uFEFF${licences}` });
      const files = [
        ...new Set([...Object.keys(bundle), ...readdirSync("public"), "index.html", "licences.txt"]),
      ].sort();
      const version = createHash("sha256")
        .update(files.join() + readFileSync("index.html", "utf8"))
        .digest("hex")
        .slice(0, 12);
      const path = "src/offline/service-worker.ts";
      const { code } = await transformWithOxc(readFileSync(path, "utf8"), path);
      const source = `const BUILD = ${JSON.stringify({ version, files })};\n${code.replace(/^export \{\};$/m, "")}`;
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  };
}

export default defineConfig({
  base: "./",
  define: { BUILT_IN_LANGUAGES: JSON.stringify(builtInLanguages()), OFFLINE_MEGABYTES: offlineMegabytes() },
  plugins: [finish()],
  worker: { format: "es" },
  server: { fs: { allow: [".", "../bindings/js/dist", "../crates/print/templates"] } },
});
