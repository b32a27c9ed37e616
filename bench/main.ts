// Prints each target beside its result. docs/performance.md gives the method.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { serve } from "../scripts/lib/server.ts";
import { TARGET } from "../scripts/lib/tools.ts";
import { downloadKb, embed, growthKb, redrawMs, visit } from "./browser.ts";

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
const crowded = await visit(browser, `${url}embeds.html`, embed(20));
row("Input to redraw among twenty running embeds", await redrawMs(crowded, "pue"), 2, "ms");
row("Memory kept by adding and removing an embed 1,000 times", await growthKb(crowded), 500, "KB");
await crowded.close();
row("A million racks, native", nativeMs("million_racks"), 200, "ms");

await browser.close();
server.close();
