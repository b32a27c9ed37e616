// Assembles dist/ from Trunk's wasm, the TypeScript around it, and the style sheets.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle, TRUNK, wattstack } from "./tools.ts";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/locales", { recursive: true });

for (const name of ["rack", "full"]) {
  copyFileSync(`${TRUNK}/wattstack-${name}_bg.wasm`, `dist/${name}.wasm`);
  // The glue's default address for its wasm is never used, and would send bundlers after a file that is not there.
  const glue = `${TRUNK}/wattstack-${name}.js`;
  writeFileSync(
    glue,
    readFileSync(glue, "utf8").replace(/new URL\('[^']*_bg\.wasm', import\.meta\.url\)/, "undefined"),
  );
}

const css = await bundle({ entryPoints: ["style/element.css"], write: false });
const entryPoints = { page: "web/page.ts", embed: "web/embed.ts", wattstack: "web/element.ts" };
// The full bundle's glue is a file of its own, fetched with its wasm.
const alias = { "rack-glue": `${TRUNK}/wattstack-rack.js` };
await bundle({ entryPoints, outdir: "dist", alias, external: ["full-glue"] }, { css });
await bundle({ entryPoints: { full: `${TRUNK}/wattstack-full.js` }, outdir: "dist" });
for (const name of Object.keys(entryPoints)) {
  writeFileSync(`dist/${name}.js`, readFileSync(`dist/${name}.js`, "utf8").replace('"full-glue"', '"./full.js"'));
}
await bundle({ entryPoints: { "wattstack-frame": "web/frame.ts" }, format: "iife", outdir: "dist" });
await bundle({ entryPoints: ["style/page.css", "style/chapter.css"], outdir: "dist" });
for (const name of ["icon.svg", "embed.html", "chapter.html"]) copyFileSync(`web/${name}`, `dist/${name}`);

const english = readdirSync("crates/words/en").map((name) => readFileSync(`crates/words/en/${name}`, "utf8"));
writeFileSync("dist/locales/en.txt", english.join("\n"));

// What shows while the wasm loads, and if it cannot: the default rack, from the same chart code.
const picture = wattstack("rack", "--format", "svg", "--width", "600");
writeFileSync("dist/rack.svg", picture);
const [, width, height, sentence] = /width="(\d+)" height="(\d+)".*?<desc>(.*?)<\/desc>/s.exec(picture) ?? [];
const fallback = `<img src="rack.svg" width="${width}" height="${height}" alt="A stacked bar of the default rack’s power." /><p>${sentence}</p>`;
const page = readFileSync(`${TRUNK}/index.html`, "utf8").replace(
  /\s*(<link data-trunk[^>]*>|<!-- "worker".*?-->)/g,
  "",
);
writeFileSync("dist/index.html", page.replace("<!-- fallback picture -->", fallback));
