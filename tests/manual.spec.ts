// The manual says what the product does.

import { readdirSync, readFileSync } from "node:fs";
import { keysPage } from "../scripts/lib/keys.ts";
import { TARGET, wattstack } from "../scripts/lib/tools.ts";
import { expect, run, scratch, test } from "./fixtures.ts";

const read = (name: string) => readFileSync(name, "utf8");

test("the table of keys is up to date (scripts/docs writes it)", () => {
  expect(read("docs/keys.md")).toBe(keysPage());
});

test("the reference names every picture", () => {
  for (const lab of wattstack("--help").matchAll(/^ {2}(rack|site|campus|basis) /gm)) {
    const pictures = /--picture.*?possible\s+values: (.*?)\]/s.exec(wattstack(lab[1], "--help"))[1].split(/,\s+/);
    expect(pictures.filter((id) => !read("docs/reference.md").includes(`\`${id.replace(/\s/g, "")}\``))).toEqual([]);
  }
});

test("every wattstack command in the manual runs", () => {
  const pages = [
    "README.md",
    ...readdirSync("docs")
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ];
  const commands = pages.flatMap((page) => read(page).match(/^(echo .*\| )?wattstack .*$/gm) ?? []);
  expect(commands.length).toBeGreaterThan(5);
  const folder = scratch();
  for (const command of commands) run(`PATH=${TARGET}/debug:$PATH; ${command}`, folder);
  run(`rm -r ${folder}`);
});
