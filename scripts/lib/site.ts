// Assembles dist/ from Trunk's wasm, the TypeScript around it, and the style sheets.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle, TRUNK, wattstack } from "./tools.ts";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");

await bundle({ entryPoints: { page: "web/page.ts" }, outdir: "dist" });
await bundle({ entryPoints: ["style/page.css"], outdir: "dist" });
copyFileSync(`${TRUNK}/wattstack-rack_bg.wasm`, "dist/rack.wasm");
copyFileSync("web/icon.svg", "dist/icon.svg");

// What shows while the wasm loads, and if it cannot: the default rack, from the same chart code.
writeFileSync("dist/rack.svg", wattstack("rack", "--format", "svg", "--width", "600"));
const picture = readFileSync("dist/rack.svg", "utf8");
const [, width, height, sentence] = /width="(\d+)" height="(\d+)".*?<desc>(.*?)<\/desc>/s.exec(picture) ?? [];
const fallback = `<img src="rack.svg" width="${width}" height="${height}" alt="A stacked bar of the rack’s power." /><p>${sentence}</p>`;
writeFileSync(
  "dist/index.html",
  readFileSync(`${TRUNK}/index.html`, "utf8").replace("<!-- fallback picture -->", fallback),
);
