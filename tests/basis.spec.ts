// The Design lab.

import { button, choose, download, expect, open, output, slider, test } from "./fixtures.ts";

test("crossing the air cliff, and an override that breaks something", async ({ page }) => {
  await open(page, "lab=basis&view=expert&basis.workload=online-inference");
  const card = page.locator(".show-cascade");
  await slider(page, "basis.density_kw").fill("41");
  await expect(card).toContainText("short of the air cliff");
  await slider(page, "basis.density_kw").fill("42");
  await expect(card).toContainText("past the air cliff");
  await choose(page, "basis.cooling", "air");
  await expect(card.locator(".notes .bad")).toContainText("The racks overheat");
  await card.locator("canvas").focus();
  await expect(card.locator(".explanation")).toContainText("Density sets the cooling");
});

test("the sheet keeps typed text as text, exports, and prints without its controls", async ({ page }) => {
  await open(page, "lab=basis&open=sheet");
  await page.locator("[name=project]").fill("=1+1 <i>Hall</i>");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(page.getByRole("cell", { name: "=1+1 <i>Hall</i>" })).toBeVisible();
  const exported = async (name: string) => (await download(page, () => button(page, name).click())).toString();
  expect(await exported("CSV")).toContain(`"'=1+1 <i>Hall</i>"`);
  expect(await exported("Markdown")).toContain("=1+1 &lt;i>Hall&lt;/i>");
  expect(JSON.parse(await exported("JSON"))).toMatchObject({ project: "=1+1 <i>Hall</i>", racks: 228 });
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".panel")).toBeHidden();
  await expect(page.getByText("Signatures")).toBeVisible();
});

test("one design goes through all four labs, and back by its link", async ({ page, context }) => {
  await open(page, "lab=basis&open=sheet&basis.gpus=7200&site.climate=dallas");
  const pue = await page.getByRole("row", { name: /^PUE/ }).getByRole("cell").last().innerText();
  await button(page, "Open Pre-training in Rack").click();
  await expect(page.locator(".show-verdict")).toContainText(/stays cool.*planning figures/);
  await expect(output(page, "pue")).toHaveText(pue);
  await button(page, "Site").click();
  await expect(page.locator(".show-carpet")).toContainText(`In Dallas`);
  await expect(output(page, "pue")).toHaveText(pue);
  await button(page, "Campus").click();
  await expect(output(page, "gpus")).toHaveText("7,200");
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Design").click();
  await button(other, "The sheet").click();
  await expect(other.getByRole("row", { name: /^PUE/ })).toContainText(pue);
});

test("the audit names the hall's workload and prices the anti-patterns", async ({ page }) => {
  await open(page, "lab=basis&open=audit");
  const card = page.locator(".show-audit");
  await expect(card).toContainText(/built for “Online inference”.*50\.0\smillion US\$ to 100\smillion/);
  await button(page, "Audit my own design").click();
  await expect(card).toContainText("built for “Pre-training”. Its fit for “Pre-training”: Fits");
});
