// Writes docs/keys.md and docs/screenshot.png.

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { keysPage } from "./keys.ts";
import { serve } from "./server.ts";

writeFileSync("docs/keys.md", keysPage());

const { server, url } = await serve("dist", 0);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
await page.goto(url);
await page.locator(".readout").waitFor();
await page.screenshot({ path: "docs/screenshot.png" });
await browser.close();
server.close();
