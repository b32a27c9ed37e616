// A smoke test in WebKitGTK, through its own WebDriver.

import { spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import { expect, test } from "./fixtures.ts";

test("the page, a lesson and the element run in WebKit", async ({ baseURL }) => {
  test.skip(!process.env.WEBKIT_DRIVER, "WebKitWebDriver exists only on Linux, and was not found");
  const port = 8472;
  const server = spawn("xvfb-run", ["-a", process.env.WEBKIT_DRIVER, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect
      .poll(
        () =>
          fetch(`${url}/status`).then(
            (response) => response.ok,
            () => false,
          ),
        { timeout: 20_000 },
      )
      .toBe(true);
    const driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
    const value = (script: string) => expect.poll(() => driver.executeScript(`return ${script}`), { timeout: 20_000 });

    await driver.get(`${baseURL}?pue=1.5`);
    await value("document.querySelector('output[name=tue]')?.value").toBe("1.788");
    await driver.executeScript("document.querySelector('input[value=air]').click()");
    await value("document.querySelector('output[name=tue]').value + location.search").toBe("1.875?cooling=air&pue=1.5");
    const greens = `((canvas) => new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)
      .filter((pixel) => pixel === 0xff5a7800).length)(document.querySelector('canvas'))`;
    await value(greens).toBeGreaterThan(2000);

    await driver.get(`${baseURL}?lesson=pue-floor`);
    await value("document.querySelector('.step-title')?.textContent").toBe("Free cooling");
    await driver.get(`${baseURL}chapter.html`);
    await value("document.querySelector('watt-stack').shadowRoot?.querySelector('.readout')?.textContent").toContain(
      "1.371",
    );
    await driver.quit();
  } finally {
    process.kill(-server.pid);
  }
});
