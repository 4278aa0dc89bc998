// Puts the page, its style, its two scripts and the WebAssembly into one file.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_BYTES = 1_000_000;

/** @type {(entry: string, constants?: Record<string, string>) => string} */
function bundle(entry, constants = {}) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, text]) => [name, JSON.stringify(text)]),
  );
  const built = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: "es2020",
    charset: "utf8",
    define,
  });
  return built.outputFiles[0]?.text ?? "";
}

const worker = bundle("page/worker.ts", {
  PACKED_WASM: gzipSync(readFileSync("target/bound/solver_bg.wasm")).toString("base64"),
});
const script = bundle("page/main.ts", { WORKER_SOURCE: worker });
/** @type {Record<string, string>} */
const parts = {
  script,
  style: bundle("page/style.css"),
  hash: createHash("sha256").update(script).digest("base64"),
};
const page = readFileSync("page/index.html", "utf8").replace(
  /\{\{(\w+)\}\}/g,
  (_, name) => parts[name] ?? "",
);

if (Buffer.byteLength(page) >= MOST_BYTES) {
  throw new Error(
    `the page has ${Buffer.byteLength(page)} bytes, and must stay under ${MOST_BYTES}`,
  );
}
mkdirSync("../dist", { recursive: true });
writeFileSync("../dist/popping-solver.html", page);
console.log(`dist/popping-solver.html: ${Buffer.byteLength(page)} bytes`);
