import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

/** Every test fails on a console error, an uncaught exception, or a request that leaves this machine. */
export const test = base.extend<{ errors: string[] }>({
  errors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("request", (request) => {
        if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:|file:)/.test(request.url())) errors.push(request.url());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

type Scope = Page | Locator;

export const output = (scope: Scope, name: string) => scope.locator(`output[name="${name}"]`).first();
export const slider = (scope: Scope, name: string) => scope.locator(`input[type=range][name="${name}"]`);
export const box = (scope: Scope, key: string) => scope.locator(`input[data-key="${key}"]`);
export const button = (scope: Scope, name: string) => scope.getByRole("button", { name, exact: true });
export const choose = (scope: Scope, name: string, value: string) =>
  scope.locator(`input[name="${name}"][value="${value}"]`).check();
export const bar = (scope: Scope) => scope.locator(".show-bar canvas");

export async function open(page: Page, query = "") {
  await page.goto(`./?${query}`);
  await expect(page.locator(".ws-app .card").first()).toBeAttached();
  await expect(page.locator(".loading")).toHaveCount(0);
}

export async function type(scope: Scope, key: string, text: string) {
  await box(scope, key).fill(text);
  await box(scope, key).press("Enter");
}

export async function share(page: Page, item: string) {
  await page.locator(".menu summary").click();
  await button(page, item).click();
}

export async function download(page: Page, start: () => Promise<unknown>) {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return readFile(await file.path());
}

export const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

/** The light theme's colours for four of the bar's segments. */
export const INK = { accelerators: [0, 120, 90], fans: [241, 197, 115], cooling: [182, 169, 229] };

/** The width of the tallest block of a colour, as a share of the canvas's: a segment, never its label's swatch. */
export function drawnShare(canvas: Locator, colour: number[]) {
  return canvas.evaluate((element: HTMLCanvasElement, [red, green, blue]) => {
    const { width, height } = element;
    const { data } = element.getContext("2d").getImageData(0, 0, width, height);
    let columns = 0;
    for (let x = 0; x < width; x++) {
      let [run, longest] = [0, 0];
      for (let at = x * 4; at < data.length; at += width * 4) {
        run = data[at] === red && data[at + 1] === green && data[at + 2] === blue ? run + 1 : 0;
        longest = Math.max(longest, run);
      }
      if (longest >= 35 * devicePixelRatio) columns++;
    }
    return columns / width;
  }, colour);
}

export const colourCount = (canvas: Locator) =>
  canvas.evaluate((element: HTMLCanvasElement) => {
    const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
