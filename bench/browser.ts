// Measurements taken in the browser.

import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";

export async function visit(browser: Browser, url: string, prepare?: (page: Page) => void): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  // tsx wraps named functions in this helper, and functions sent to the page take the call with them.
  await page.addInitScript("globalThis.__name = (f) => f");
  prepare?.(page);
  await page.goto(url, { waitUntil: "networkidle" });
  await page.locator("canvas").first().waitFor();
  return page;
}

/** Everything that a visit fetches, gzipped, in thousands of bytes. */
export async function downloadKb(browser: Browser, url: string): Promise<number> {
  const bodies: Promise<Buffer>[] = [];
  const page = await visit(browser, url, (page) => page.on("response", (response) => bodies.push(response.body())));
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return bytes / 1000;
}

/** The 95th percentile from a slider's input event until the canvas is drawn and the page's text is set. */
export async function redrawMs(page: Page, key: string, slowdown: number): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const slider = page.locator(`input[type=range][name="${key}"]`).first();
  const times = await slider.evaluate(async (input: HTMLInputElement) => {
    const context = CanvasRenderingContext2D.prototype;
    const fillText = context.fillText;
    let drawn = 0;
    context.fillText = function (...args) {
      drawn++;
      fillText.apply(this, args);
    };
    const times: number[] = [];
    for (let step = 0; step < 400; step++) {
      await new Promise(requestAnimationFrame);
      input[step % 40 < 20 ? "stepUp" : "stepDown"]();
      const [start, before] = [performance.now(), drawn];
      input.dispatchEvent(new Event("input", { bubbles: true }));
      // Leptos runs its effects as microtasks.
      for (let turn = 0; turn < 20; turn++) await null;

      times.push(performance.now() - start);
      const after = drawn;
      await new Promise((resolve) => setTimeout(resolve));
      if (after === before || drawn !== after) throw new Error("the redraw fell outside the timed span");
    }
    context.fillText = fillText;
    return times.slice(100).sort((a, b) => a - b);
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return times[Math.floor(times.length * 0.95)] ?? Number.NaN;
}
