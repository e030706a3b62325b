// Compresses what the package downloads, so that it is small on hosts that compress nothing, and lists
// it in the form that bundlers follow.

import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { build } from "esbuild";

const XZ = ["--stdout", "--check=crc32", "--lzma2=preset=6e,pb=0"];
const DATA = "../../dictionaries";
const languages = readdirSync(DATA).filter((name) => existsSync(`${DATA}/${name}/words.glx`));
const lists = languages.flatMap((code) => [`${code}/words.glx`, `${code}/common.glx`]);
const data = ["en/definitions.txt", "en/usage.bin", ...lists];
const sources = [
  ...data.map((path) => [path, `${DATA}/${path}`]),
  ...["core", "full", "picture"].map((name) => [`${name}.wasm`, `src/generated/${name}_bg.wasm`]),
];

mkdirSync("dist/files", { recursive: true });
const entries = await Promise.all(
  sources.map(async ([name, source]) => {
    // Hosts leave a file with this ending alone.
    const file = `${name.replace(/[/.]/g, "-")}.bin`;
    writeFileSync(
      `dist/files/${file}`,
      (await promisify(execFile)("xz", [...XZ, source], { encoding: "buffer", maxBuffer: 1e8 })).stdout,
    );
    return `  "${name}": new URL("../files/${file}", import.meta.url),\n`;
  }),
);
writeFileSync("src/generated/files.ts", `export const FILES: Record<string, URL> = {\n${entries.join("")}};\n`);

// xz saves a fifth of the first download, against gzip. Its reader is no ES module, so it is made one.
const reader = 'export { XzReadableStream } from "xz-decompress";';
writeFileSync(
  "src/generated/xz.d.ts",
  "export const XzReadableStream: new (packed: ReadableStream) => ReadableStream;\n",
);
await build({
  stdin: { contents: reader, resolveDir: "." },
  outfile: "dist/generated/xz.js",
  bundle: true,
  minify: true,
  format: "esm",
  // It asks Node for streams, which are global everywhere now.
  external: ["stream/web"],
  legalComments: "inline",
  banner: { js: "const require = () => globalThis;" },
});

// Vite's development server bundles a package's scripts into a cache, from which `import.meta.url` may not
// find its other files. It leaves a package where it is if the entry is a .jsx file.
writeFileSync("dist/development.jsx", 'export * from "./index.js";\n');
