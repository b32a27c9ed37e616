// A seeded monkey uses every control of every lab. MONKEY_STEPS and MONKEY_SEED make a longer or another run.

import { expect, open, test } from "./fixtures.ts";

const STEPS = Number(process.env.MONKEY_STEPS ?? 2500);
const BATCH = 250;

test("random input causes no error, no NaN and no blank chart", async ({ page }) => {
  test.setTimeout(60_000 + STEPS * 60);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "lab=site");
  for (let done = 0; done < STEPS; done += BATCH) {
    const seed = Number(process.env.MONKEY_SEED ?? 1) * 1e6 + done;
    const fault = await page.evaluate(
      async ([seed, steps]) => {
        let state = seed;
        const random = () => {
          state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
          return (state >>> 8) / 2 ** 24;
        };
        const pick = <T>(items: ArrayLike<T>) => items[Math.floor(random() * items.length)];
        const texts = [
          "0",
          "1",
          "-1",
          "1e9",
          "0,5",
          "100",
          "2000",
          "10000",
          "NaN",
          "",
          "96 %",
          "<b>",
          "0.001",
          "-20",
          "125",
        ];
        const channel = new MessageChannel();
        const nextTask = () =>
          new Promise((resolve) => {
            channel.port1.onmessage = resolve;
            channel.port2.postMessage(0);
          });
        const leaves = /^(SVG|PNG|CSV|JSON|Markdown|Print|Play|Save|Export|Copy|Embed|Printable|Answer key)/;

        for (let step = 0; step < steps; step++) {
          const kinds = [
            "nav button",
            ".topics button, .inside",
            "main input",
            "main input",
            "main input",
            "main input",
            "select",
            "main button",
            "summary",
            ".top input, .tools button",
          ];
          const target = pick(
            document.querySelectorAll<HTMLInputElement>(pick(random() < 0.7 ? kinds.slice(2) : kinds)),
          );
          if (!target || target.matches(":disabled, [type=file]") || leaves.test(target.textContent)) continue;
          if (target.matches("select, [type=range], [type=text]")) {
            const [min, max] = [Number(target.min), Number(target.max)];
            const slid = () => String(pick([min, max, min + random() * (max - min), min + random() * (max - min)]));
            target.value =
              target.type === "range"
                ? slid()
                : target.type === "text"
                  ? pick(texts)
                  : pick(target.querySelectorAll("option")).value;
            target.dispatchEvent(new Event("input", { bubbles: true }));
            target.dispatchEvent(new Event("change", { bubbles: true }));
          } else {
            target.click();
          }
          await nextTask();

          const said = [...document.querySelectorAll(".sentence, output, .notes, td, .readout")].filter(
            (part) => !part.closest(".show-sheet"),
          );
          const bad = said.find((part) => /NaN|\binf\b|⟦/.test(part.textContent));
          const blank = [...document.querySelectorAll("canvas")].find((canvas) => {
            if (step % 10 > 0 || !canvas.checkVisibility()) return false;
            const pixels = new Uint32Array(
              canvas.getContext("2d").getImageData(0, 0, canvas.width || 1, canvas.height || 1).data.buffer,
            );
            return pixels.every((pixel) => pixel === pixels[0]);
          });
          const fault =
            bad?.textContent ??
            blank?.ariaLabel ??
            (document.querySelector("main .card") ? undefined : "an empty page");
          if (fault !== undefined) return `step ${step}: ${fault} at ${location.search}`;
        }
      },
      [seed, BATCH],
    );
    expect(fault, `seed ${seed}`).toBeUndefined();
  }
});

test("if the wasm panics, the page says so and offers the scenario's link", async ({ page, errors }) => {
  await open(page, "cooling=air");
  // Leptos panics if the browser refuses it an element, so refuse it one.
  await page.evaluate(() => {
    document.createElement = () => {
      Reflect.deleteProperty(document, "createElement");
      throw new Error("refused");
    };
  });
  await page.locator("input[value=expert]").click();
  await expect(page.getByRole("link", { name: "Open your scenario again" })).toHaveAttribute("href", /cooling=air/);
  expect(errors.splice(0).join()).toContain("panicked");
});
