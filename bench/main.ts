// Prints each target beside its result. docs/performance.md gives the method.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { serve } from "../scripts/lib/server.ts";
import { bundle, TARGET } from "../scripts/lib/tools.ts";
import { campusRun, downloadKb, embed, growthKb, noteMemory, redrawMs, visit } from "./browser.ts";

function row(what: string, result: number, target: number, unit: string): void {
  const verdict = result <= target ? "met" : "MISSED";
  console.log(`| ${what} | ${Number(result.toPrecision(3))} ${unit} | ≤ ${target} ${unit} | ${verdict} |`);
}

/** The median of a Criterion benchmark. */
function nativeMs(name: string): number {
  return JSON.parse(readFileSync(`${TARGET}/criterion/${name}/new/estimates.json`, "utf8")).median.point_estimate / 1e6;
}

const { server, url } = await serve("dist", 0);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
console.log(`${cpus().length} × ${cpus()[0]?.model}, Chromium ${browser.version()}\n`);
console.log("| Measure | Result | Target | |\n|---|---|---|---|");

row("First load of the page, gzipped", await downloadKb(browser, url), 250, "KB");
row("A page that embeds the rack, gzipped", await downloadKb(browser, `${url}embeds.html`, embed(1)), 250, "KB");
for (const view of ["beginner", "expert"]) {
  const page = await visit(browser, `${url}?view=${view}`);
  row(`Input to redraw, ${view} view, one input a frame`, await redrawMs(page, "pue"), 2, "ms");
  row("The same, CPU slowed 4×", await redrawMs(page, "pue", { slowdown: 4 }), 8, "ms");
  row("The same, full speed, inputs back to back", await redrawMs(page, "pue", { paced: false }), 2, "ms");
  await page.close();
}
const script = await bundle({ entryPoints: ["bench/plain.ts"], write: false });
const plain = await visit(browser, `${url}plain.html`, (page) =>
  page.route("**/plain.html", (route) =>
    route.fulfill({ contentType: "text/html", body: `<body><script>${script}</script>` }),
  ),
);
console.log(
  `| The floor: the bar alone in plain TypeScript, one input a frame | ${(await redrawMs(plain, "pue")).toFixed(1)} ms | | |`,
);
await plain.close();
const crowded = await visit(browser, `${url}embeds.html`, embed(20));
row("Input to redraw among twenty running embeds", await redrawMs(crowded, "pue"), 2, "ms");
row("Memory kept by adding and removing an embed 1,000 times", await growthKb(crowded), 500, "KB");
await crowded.close();
row("A million racks, native", nativeMs("million_racks"), 200, "ms");

row("A site's year, native", nativeMs("one_year"), 1, "ms");
row("Ten years against one", nativeMs("ten_years") / nativeMs("one_year"), 12, "×");
row("Reading an EPW, wet bulbs included, native", nativeMs("read_epw"), 20, "ms");
const year = await visit(browser, `${url}?show=site-figures+bar&controls=site.supply_c`);
row(
  "A site's year in the browser, with its figures and the bar redrawn",
  await redrawMs(year, "site.supply_c", { paced: false }),
  3,
  "ms",
);
await year.close();

row("A campus for ten minutes, native", nativeMs("one_campus"), 250, "ms");
row("Ten times the campus against one", nativeMs("ten_campuses") / nativeMs("one_campus"), 12, "×");
const campus = await campusRun(
  await visit(browser, `${url}?lab=campus&open=run&campus.limit_w=1010&campus.window_s=1`, noteMemory),
);
row("The campus in the browser, from click to picture", campus.totalMs, 1000, "ms");
row("The longest that it holds the page", campus.longestMs, 50, "ms");
row("The wasm's memory after it", campus.memoryMb, 64, "MB");

await browser.close();
server.close();
