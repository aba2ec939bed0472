import { spawn } from "node:child_process";
import { afterAll, expect, test } from "vitest";
import { BROWSERS, REPOSITORY } from "./harness.js";

const server = spawn("npm", ["run", "playground"], {
  cwd: REPOSITORY,
  detached: true,
  env: { ...process.env, NO_COLOR: "1" },
});
const url = await new Promise((resolve) =>
  server.stderr.on("data", (text) => /http:\S+/.test(text) && resolve(/http:\S+/.exec(text)[0])),
);
const browser = await BROWSERS.Chromium();
afterAll(() => (process.kill(-server.pid), browser.close()));

const page = await browser.newPage();
const errors = [];
page.on("pageerror", (error) => errors.push(error));
await page.setViewport({ width: 1100, height: 1000 });
await page.goto(url);

const textOf = (selector) => page.$eval(selector, (element) => element.textContent);
const type = (text) => page.locator("#formula").fill(text);

test("a chosen function is plotted, with its error, and timed against Math", async () => {
  await page.select("#function", "tanh");
  expect(await page.$eval("#formula", (input) => input.value)).toBe("tanh(x)");
  expect(await page.$$("#value svg path, #error svg circle")).not.toHaveLength(0);
  expect(await textOf("#worst")).toMatch(/0\.\d+ ULP/);
  await page.click("#time");
  await page.waitForSelector("#times tbody tr");
  expect(await textOf("#times tbody")).toMatch(/f32.*×.*f64.*×/);
  await page.screenshot({ path: `${REPOSITORY}/build/playground.png` });
});

test("a formula that Math lacks is timed alone", async () => {
  await type("j0(x) / max(abs(j0(x)))");
  await page.click("#time");
  await page.waitForSelector("#times tbody tr");
  expect(await textOf("#times tbody")).toContain("Math has no j0");
});

test("bad text is shown as text, with its place", async () => {
  await type("<img src=x> + 1");
  expect(await textOf("#message")).toMatch(/position 0[^]*<img src=x>/);
  expect(await page.$("img")).toBeNull();
  expect(errors).toEqual([]);
});
