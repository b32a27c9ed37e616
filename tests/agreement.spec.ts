// The wasm and the native build are the same model.

import { execFileSync } from "node:child_process";
import { TARGET, wattstack } from "../scripts/lib/tools.ts";
import { expect, hostPage, output, test } from "./fixtures.ts";

test("the browser and the command agree to 1e-9 on 1,000 random racks", async ({ page }) => {
  test.slow();
  let state = 2013;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const schema = JSON.parse(wattstack("schema")).properties;
  const section = (name: string) => {
    const entries = Object.entries<{ enum?: string[]; type: string; minimum: number; maximum: number }>(
      schema[name].properties,
    );
    const values = entries.map(([key, { enum: names, type, minimum, maximum }]) => {
      const number = minimum + random() * (maximum - minimum);
      return [
        key,
        names ? names[Math.floor(random() * names.length)] : type === "integer" ? Math.round(number) : number,
      ];
    });
    return Object.fromEntries(values.filter(() => random() < 0.4));
  };
  const scenarios = Array.from({ length: 1000 }, () => ({
    rack: section("rack"),
    chain: section("chain"),
    thermal: section("thermal"),
  }));

  await hostPage(page, `<watt-stack show="figures hazards" controls="none"></watt-stack>`);
  await expect(output(page, "tue")).toBeVisible();
  const reports = await page
    .locator("watt-stack")
    .evaluate(async (element: HTMLElementTagNameMap["watt-stack"], scenarios) => {
      const reports = [];
      for (const scenario of scenarios) {
        const changed = new Promise((resolve) =>
          element.addEventListener("wattstack-change", (event) => resolve(event.detail), { once: true }),
        );
        element.scenario = scenario;
        reports.push(await changed);
      }
      return reports;
    }, scenarios);

  const differences = scenarios.flatMap((scenario, index) => {
    const native = JSON.parse(
      execFileSync(`${TARGET}/debug/wattstack`, ["rack", "-", "--format", "json"], {
        input: JSON.stringify(scenario),
      }).toString(),
    );
    const differs = ([key, value]: [string, unknown]) =>
      typeof value === "number" && !(Math.abs(value - native[key]) <= 1e-9 * Math.abs(value));
    return Object.entries(reports[index])
      .filter(differs)
      .map(([key]) => `${key} in ${JSON.stringify(scenario)}`);
  });
  expect(differences).toEqual([]);
});
