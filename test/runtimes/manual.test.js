// The docs' own files and commands for Jest, bundlers and browsers, run against the installed package.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { samples } from "../samples.js";
import { COUNTS, expectSameBits } from "./compare.js";
import { BROWSERS, here, REPOSITORY, run, serve } from "./harness.js";

const sample = (name) => samples.find(({ file }) => file === name).code;

/** A project beside the probes, with these files and the installed package. */
function project(name, files) {
  const folder = join(inject("folder"), name);
  mkdirSync(join(folder, "dist"), { recursive: true });
  symlinkSync("../node_modules", join(folder, "node_modules"));
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  return folder;
}

/** Runs the docs' one command that matches, with this repository's tools in place of npx. */
function runCommand(pattern, folder) {
  const lines = samples.flatMap(({ language, code }) => (language === "sh" ? code.split("\n") : []));
  const commands = lines.filter((line) => pattern.test(line));
  expect(commands).toHaveLength(1);
  const PATH = [here("node_modules/.bin"), join(REPOSITORY, "node_modules/.bin"), process.env.PATH].join(":");
  return run("sh", ["-c", `${commands[0].replace("npx ", "")} 2>&1`], folder, { PATH });
}

/** With neither the minifier, which is slow, nor the advice on size. */
async function runWebpack(folder, options) {
  const { compilation } = await promisify(webpack)({
    ...options,
    mode: "production",
    context: folder,
    output: { ...options.output, path: join(folder, "dist") },
    performance: false,
    optimization: { minimize: false },
  });
  expect([...compilation.errors, ...compilation.warnings].map(String)).toEqual([]);
}

async function open(browser, folder, html = "") {
  writeFileSync(join(folder, "dist/index.html"), `<!doctype html><body>${html}`);
  const [server, page] = [await serve(join(folder, "dist"), {}, false), await browser.newPage()];
  onTestFinished(() => page.close().then(server.close));
  await page.goto(server.url);
  return page;
}

test("Jest refuses the package by default, and takes it with the flag", () => {
  const folder = project("jest", {
    "package.json": "{}",
    "exp.test.js": sample("exp.test.js"),
    "pool.test.mjs": `import { createPool } from "lanemath/parallel";
      test("the pool", async () => {
        const pool = await createPool({ threads: 2 });
        expect(await pool.run("sum(exp(x))", { x: new Float32Array(1e5) })).toBe(1e5);
        await pool.close();
      });`,
  });
  expect(() => run(here("node_modules/.bin/jest"), ["exp"], folder)).toThrow(
    "Must use import to load ES Module",
  );
  expect(runCommand(/npx jest/, folder)).toMatch(/Tests: +2 passed, 2 total/);
});

describe("the pool in a bundle", () => {
  const app = (show) =>
    `import probe from "../probe-pool.js"; probe().then(JSON.stringify, String).then(${show});`;
  const FOR_SERVER = { "app.js": app("console.log") };
  const FOR_WEB = {
    "app.js": app(
      `(text) => document.body.append(Object.assign(document.createElement("pre"), { textContent: text }))`,
    ),
  };
  const expectPoolBits = (text) => expectSameBits(JSON.parse(text), COUNTS.pool);

  async function expectPageToWork(folder, scriptKind) {
    const browser = await BROWSERS.Chromium();
    onTestFinished(() => browser.close());
    const page = await open(browser, folder, `<script ${scriptKind} src="main.js"></script>`);
    expectPoolBits(await (await page.waitForSelector("pre")).evaluate((element) => element.textContent));
  }

  test("by esbuild, for the web", async () => {
    const folder = project("esbuild-web", FOR_WEB);
    runCommand(/npx esbuild.*--outdir/, folder);
    await expectPageToWork(folder, 'type="module"');
  });

  test("by webpack, for the web", async () => {
    const folder = project("webpack-web", FOR_WEB);
    await runWebpack(folder, { entry: "./app.js" });
    await expectPageToWork(folder, "defer");
  });

  test("by esbuild, for a server", () => {
    const folder = project("esbuild-server", FOR_SERVER);
    runCommand(/npx esbuild.*--platform=node/, folder);
    expectPoolBits(run(process.execPath, ["dist/server.mjs"], folder));
  });

  test("by webpack, for a server", async () => {
    const folder = project("webpack-server", {
      ...FOR_SERVER,
      "webpack.config.js": sample("webpack.config.js"),
    });
    await runWebpack(folder, (await import(join(folder, "webpack.config.js"))).default);
    expectPoolBits(run(process.execPath, ["dist/server.cjs"], folder));
  });
});

describe.each(Object.entries(BROWSERS))("the recipes in %s", (name, launch) => {
  let browser, folder;
  beforeAll(async () => {
    const files = ["overdrive.js", "play.js", "saturate.js"];
    folder = project(`recipes-${name}`, Object.fromEntries(files.map((file) => [file, sample(file)])));
    buildSync({ absWorkingDir: folder, entryPoints: files, bundle: true, format: "esm", outdir: "dist" });
    browser = await launch();
  });
  afterAll(() => browser.close());

  test("the overdrive shapes each channel, and follows its drive", async () => {
    const page = await open(browser, folder);
    const channels = await page.evaluate(`(async () => {
      const { playWithOverdrive } = await import("/play.js");
      const context = new OfflineAudioContext(2, 512, 32768);
      const buffer = context.createBuffer(2, 512, 32768);
      [0.25, -0.5].forEach((level, channel) => buffer.getChannelData(channel).fill(level));
      const drive = await playWithOverdrive(context, new AudioBufferSourceNode(context, { buffer }));
      drive.setValueAtTime(6, 256 / 32768);
      const rendered = await context.startRendering();
      return [0, 1].map((channel) => [100, 448].map((index) => rendered.getChannelData(channel)[index]));
    })()`);
    const shaped = (x) => [3, 6].map((drive) => expect.closeTo(Math.tanh(drive * x) / Math.tanh(drive), 5));
    expect(channels).toEqual([shaped(0.25), shaped(-0.5)]);
  });

  test.each([
    [0, [127, 127, 127, 255, 220, 220, 220, 255, 0, 0, 0, 0]],
    [1, [255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 0, 0]],
  ])("a canvas of red, green and nothing takes a saturation of %i", async (amount, expected) => {
    const page = await open(browser, folder);
    const pixels = await page.evaluate(`(async () => {
      const { saturate } = await import("/saturate.js");
      const context = new OffscreenCanvas(3, 1).getContext("2d");
      ["#f00", "#0f0"].forEach((colour, x) => Object.assign(context, { fillStyle: colour }).fillRect(x, 0, 1, 1));
      saturate(context.canvas, ${amount});
      return [...context.getImageData(0, 0, 3, 1).data];
    })()`);
    expect(pixels).toEqual(expected);
  });
});
