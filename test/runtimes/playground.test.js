import { spawn } from "node:child_process";
import { afterAll, afterEach, describe, expect, onTestFinished, test } from "vitest";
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

const [PHONE, DESKTOP] = [375, 1100];
const errors = [];
afterEach(() => expect(errors.splice(0)).toEqual([]));

const page = await browser.newPage();
page.on("pageerror", (error) => errors.push(error));
await page.setViewport({ width: DESKTOP, height: 1000 });
await page.goto(url);

const textOf = (selector) => page.$eval(selector, (element) => element.innerText);
const valueOf = (selector) => page.$eval(selector, (element) => element.value);
const isShown = (selector) => page.$eval(selector, (element) => element.checkVisibility());
const fill = (selector, text) => page.locator(selector).fill(text);

/** Goes to a view by its address. */
const visit = (formula, from, to, parameters) =>
  page.evaluate(
    (hash) => {
      history.replaceState(null, "", "#");
      const drawn = new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }));
      location.hash = hash;
      return drawn;
    },
    String(new URLSearchParams({ formula, from, to, ...parameters })),
  );

/** The line's unbroken pieces as points in the formula's own units, and the values that the frame holds. */
const plotted = () =>
  page.$eval("#value svg", (svg) => {
    const [x, y] = [svg.scale("x"), svg.scale("y")];
    const pieces = svg.querySelector('[aria-label="line"] path').getAttribute("d").split("M").slice(1);
    const pointOf = (text) => text.split(",").map((pixel, k) => [x, y][k].invert(parseFloat(pixel)));
    return { frame: y.domain, pieces: pieces.map((piece) => piece.split("L").map(pointOf)) };
  });

describe("the menu", () => {
  test("every function draws a line and measures its error", async () => {
    const outcomes = await page.$eval("#function", (menu) =>
      Array.from(menu.options, ({ value }) => {
        menu.value = value;
        menu.dispatchEvent(new Event("input", { bubbles: true }));
        const isDrawn = document.querySelector('main:not([hidden]) #value [aria-label="line"] path') !== null;
        const worst = /is (\S+) ULP/.exec(document.querySelector("#error-notes").textContent)?.[1];
        return { name: menu.value, isDrawn, worst };
      }),
    );
    expect(outcomes.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["pow", "jn", "fast_exp", "gammaincinv", "t_sf", "binom_pmf"]),
    );
    expect(outcomes.filter(({ name, isDrawn, worst }) => !(name && isDrawn && worst))).toEqual([]);
  });

  test("a function's parameters get fields, which the plot follows", async () => {
    await page.select("#function", "pow");
    expect(await valueOf("#formula")).toBe("pow(x, y)");
    await fill('[name="var.y"]', "3");
    expect((await plotted()).frame).toEqual([0, 1000]);

    await page.select("#function", "norm_pdf");
    await fill('[name="var.sd"]', "0.5");
    expect((await plotted()).frame[1]).toBeCloseTo(2 / Math.sqrt(2 * Math.PI), 12);
    expect(await page.$('[name="var.y"]')).toBeNull();
  });

  test("a fast function is measured against f64, not against itself", async () => {
    await visit("fast_tan(x)", -5, 5);
    const [, worst] = /is (\S+) ULP/.exec(await textOf("#error-notes"));
    expect(Number(worst)).toSatisfy((ulps) => ulps > 1 && ulps <= 3.5);
  });
});

describe("the plot", () => {
  test.each([
    ["tan(x)", -5, 5, [-1.5, -0.5, 0.5, 1.5].map((turns) => turns * Math.PI)],
    ["fast_tan(x)", 0, 5, [0.5 * Math.PI, 1.5 * Math.PI]],
    ["tgamma(x)", -4.5, 4.5, [-4, -3, -2, -1, 0]],
    ["tgamma(x)", -4.9, 4.7, [-4, -3, -2, -1, 0]],
    ["lgamma(x)", -2.3, 4.7, [-2, -1, 0]],
    ["1 / x**2", -1, 1.3, [0]],
    ["sqrt(abs(x))", -1, 1.3, []],
    ["fmod(x, 1)", 0, 4.7, []],
    ["sin(x)**2 + cos(x)**2 - 1", -5, 5, []],
    ["x**5 - 5 * x**4 + 10 * x**3 - 10 * x**2 + 5 * x - 1", 0.999, 1.001, []],
  ])("%s from %f to %f breaks at its poles and nowhere else", async (formula, from, to, poles) => {
    await visit(formula, from, to);
    const ends = (await plotted()).pieces.slice(0, -1).map((piece) => piece.at(-1)[0]);
    expect(ends).toEqual(poles.map((pole) => expect.closeTo(pole, 1)));
  });

  test.each([
    ["tgamma(x)", -5, 5, 24, 50],
    ["exp(-1e6 * (x - 0.0013)**2)", -5, 5, 1 - 1e-9, 1],
    ["1 / x + 500 * exp(-1e4 * (x - 3)**2)", -5, 5, 500, 501],
    ["tan(x)", -5, 5, 3, 20],
  ])(
    "the frame of %s holds its peaks, and is not flattened by poles",
    async (formula, from, to, least, most) => {
      await visit(formula, from, to);
      expect((await plotted()).frame[1]).toSatisfy((top) => top >= least && top <= most);
    },
  );

  test.each([
    ["exp(x)", 0, 1000, "Infinity from 710 to 1000", /worst of 178 points.*Left out: 1823 points/],
    [
      "log(x)",
      -5,
      -1,
      "nothing to plot. It is NaN from -5 to -1",
      /nothing to measure.*Left out: 2001 points/,
    ],
    ["sqrt(x)", -1, 1, "NaN from -1 to -0.001", /worst of 1001 points.*Left out: 1000 points/],
    ["log(exp(x))", 0, 100, "", /worst of 1775 points.*At 226 other points, f32 gives NaN or an infinity/],
    ["exp(x)", -745, -740, "", /worst of 2001 points/],
  ])("%s from %f to %f says what it leaves out", async (formula, from, to, ofValue, ofError) => {
    await visit(formula, from, to);
    expect(await textOf("#message")).toBe("");
    expect(await textOf("#value-notes")).toEqual(ofValue && expect.stringContaining(ofValue));
    expect(await textOf("#error-notes")).toMatch(ofError);
  });

  test.each([
    ["#to", "-9", "From must be below To"],
    ["#from", "", "From must be a number"],
    ['[name="var.n"]', "2.5", "integer"],
    ["#formula", "sum(x)", "gives one number"],
    ["#formula", "[x, x]", "gives 2 results"],
  ])("with %s as '%s' the old plots go, until it is mended", async (selector, text, message) => {
    await visit("jn(n, x)", 0, 9);
    const before = await valueOf(selector);
    await fill(selector, text);
    if (text === "")
      await page.$eval(selector, (input) => input.dispatchEvent(new Event("input", { bubbles: true })));
    expect(await textOf("#message")).toContain(message);
    expect([await isShown("#value"), await isShown("#error")]).toEqual([false, false]);
    await fill(selector, before);
    expect([await isShown("#value svg"), await textOf("#message")]).toEqual([true, ""]);
  });

  describe.each([PHONE, DESKTOP])("at a width of %i", (width) => {
    test.each([
      ["tgamma(x)", -5, 5],
      ["-exp(x)", 1.0000001, 1.0000002],
      ["x**3", -1.25e100, -1.15e100],
    ])("the labels of %s are legible, whole and apart", async (formula, from, to) => {
      await visit(formula, from, to);
      await page.setViewport({ width, height: 1000 });
      onTestFinished(() => page.setViewport({ width: DESKTOP, height: 1000 }));
      await page.waitForFunction(
        () =>
          document.querySelector("#value svg").width.baseVal.value ===
          document.querySelector("#value").clientWidth,
      );
      const labels = await page.$$eval('svg [aria-label$="tick label"] text', (all) =>
        all.map((label) => {
          const [box, frame] = [label, label.closest("svg")].map((each) => each.getBoundingClientRect());
          const next = label.nextSibling?.getBoundingClientRect();
          const isApart = !next || next.left > box.right || next.bottom <= box.top;
          const isWhole = box.left >= frame.left && box.right <= frame.right;
          return { text: label.textContent, isGood: box.height >= 11 && isWhole && isApart };
        }),
      );
      expect(labels.length).toBeGreaterThan(3);
      expect(labels.filter(({ isGood }) => !isGood)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    });
  });
});

describe("the address", () => {
  test("holds the view through a reload", async () => {
    await page.select("#function", "exp");
    await fill("#formula", "t_sf(x, df) + from # & 100%");
    await fill("#to", "7");
    await fill('[name="var.df"]', "2.5");
    await fill('[name="var.from"]', "40");
    const before = await plotted();
    await page.reload();
    expect(await plotted()).toEqual(before);
    expect(await Promise.all(["#formula", "#from", "#to", '[name="var.df"]'].map(valueOf))).toEqual([
      "t_sf(x, df) + from # & 100%",
      "-5",
      "7",
      "2.5",
    ]);
  });

  test("gives text, never markup", async () => {
    await visit("<img src=x> + 1", 0, 1, { "var.<img src=y>": "<img src=z>" });
    expect(await textOf("#message")).toMatch(/position 0[^]*<img src=x>/);
    expect(await page.$("img")).toBeNull();
  });
});

describe("timing", () => {
  async function time() {
    await page.click("#time");
    await page.waitForSelector("#times tbody tr:nth-child(2)");
    return textOf("#times tbody");
  }

  test("runs in a worker, where each loop over Math has a source of its own and none of the user's text", async () => {
    await visit("tanh(gain * x) + x**3 # secret", -5, 5);
    onTestFinished(() => page.reload());
    await page.evaluate(() => {
      const moduleOf = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
      const spy = moduleOf(`const channel = new BroadcastChannel("sources");
        Function = new Proxy(Function, { construct: (F, args) => (channel.postMessage(args.at(-1)), new F(...args)) });`);
      window.sources = [];
      window.channel = new BroadcastChannel("sources");
      channel.onmessage = ({ data }) => sources.push(data);
      window.Worker = class extends Worker {
        constructor(script, options) {
          super(moduleOf(`import "${spy}"; import "${new URL(script, location)}";`), options);
        }
      };
    });
    expect(await time()).toMatch(/f32.*\d×\s+f64.*\d×/);
    const sources = await page.evaluate(() => window.sources);
    expect(sources).toEqual(Array(2).fill(expect.stringContaining("Math.tanh(")));
    expect(sources[0]).not.toBe(sources[1]);
    expect(sources.join()).not.toMatch(/gain|secret|Math\.pow/);
  });

  test("shows its progress, and a formula that Math lacks is timed alone", async () => {
    await visit("j0(x) / max(abs(j0(x)))", 0, 9);
    await page.$eval("#progress", (bar) => {
      window.shown = new Set();
      const note = () => bar.checkVisibility() && window.shown.add(bar.value);
      new MutationObserver(note).observe(bar, { attributes: true });
    });
    expect(await time()).toContain("Math has no j0");
    expect(await page.evaluate(() => window.shown.size)).toBeGreaterThan(10);
    expect(await isShown("#progress")).toBe(false);
  });

  test("ends when the view changes, and leaves no old figures", async () => {
    await visit("betaincinv(2, 3, x)", 0, 1);
    await page.click("#time");
    await page.waitForFunction(() => document.querySelector("#progress").value > 0);
    await page.select("#function", "exp");
    await expect.poll(() => page.workers(), { timeout: 60_000 }).toEqual([]);
    expect([await isShown("#progress"), await isShown("#times")]).toEqual([false, false]);
  });
});
