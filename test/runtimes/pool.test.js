// The pool in the set-ups that real programs have.
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { buildSync } from "esbuild";
import { expect, inject, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { COUNTS, expectSameBits } from "./compare.js";
import { BROWSERS, run, serve } from "./harness.js";

const folder = inject("folder");
const expectPoolBits = (output) => expectSameBits(JSON.parse(output), COUNTS.pool);

function write(path, text) {
  mkdirSync(join(folder, path, ".."), { recursive: true });
  writeFileSync(join(folder, path), text);
}

test("under node --watch", async () => {
  const child = spawn(process.execPath, ["--watch", "print-probe-pool.js"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill());
  const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  expectPoolBits(value);
});

test("with a preload that cannot run in a worker", () => {
  write("preload.cjs", "process.chdir(process.cwd());");
  expectPoolBits(
    run(process.execPath, ["print-probe-pool.js"], folder, { NODE_OPTIONS: "--require ./preload.cjs" }),
  );
});

test.each(["esm", "cjs"])(
  "bundled for Node as %s, it runs no neighbour, and says to keep the package external",
  (format) => {
    const trap = `process.getBuiltinModule("fs").writeFileSync("trap-ran", "");`;
    for (const name of ["worker.js", "lanemath-worker.js"]) write(`server/${name}`, trap);
    const contents =
      'import probe from "./probe-pool.js"; probe().then((result) => console.log(JSON.stringify(result)));';
    const outfile = join(folder, `server/app.${format === "esm" ? "mjs" : "cjs"}`);
    const options = {
      stdin: { contents, resolveDir: folder },
      bundle: true,
      platform: "node",
      format,
      outfile,
      logLevel: "error",
    };
    buildSync(options);
    expect(() => run(process.execPath, [outfile], folder)).toThrow(/Keep lanemath external/);
    expect(existsSync(join(folder, "trap-ran"))).toBe(false);
    buildSync({ ...options, external: ["lanemath"] });
    expectPoolBits(run(process.execPath, [outfile], folder));
  },
);

const PAGE = `import probe from "../probe-pool.js";
  probe().then(JSON.stringify, String).then((text) => document.body.append(Object.assign(document.createElement("pre"), { textContent: text })));`;

const WEB_BUNDLERS = {
  async webpack(entry, path) {
    const stats = await promisify(webpack)({
      mode: "production",
      context: folder,
      entry,
      output: { path },
      performance: false,
      optimization: { minimize: false },
    });
    expect([...stats.compilation.errors, ...stats.compilation.warnings].map(String)).toEqual([]);
  },
  esbuild(entry, outdir) {
    const worker = join(folder, "node_modules/lanemath/build/dist/lanemath-worker.js");
    buildSync({
      entryPoints: { main: entry, "lanemath-worker": worker },
      bundle: true,
      format: "esm",
      outdir,
    });
  },
};

test.each(Object.keys(WEB_BUNDLERS))("bundled for the web by %s", async (name) => {
  write(`${name}/source.js`, PAGE);
  write(
    `${name}/dist/index.html`,
    `<!doctype html><body><script ${name === "esbuild" ? 'type="module"' : "defer"} src="main.js"></script>`,
  );
  await WEB_BUNDLERS[name](join(folder, name, "source.js"), join(folder, name, "dist"));
  const [server, browser] = [await serve(join(folder, name, "dist"), {}, false), await BROWSERS.Chromium()];
  onTestFinished(() => browser.close().then(server.close));
  const page = await browser.newPage();
  await page.goto(server.url);
  expectPoolBits(await (await page.waitForSelector("pre")).evaluate((element) => element.textContent));
});

test("a dropped pool ends its workers, though not while one of its methods is held", () => {
  write(
    "dropped.js",
    `import { setTimeout } from "node:timers/promises";
    import { createPool } from "lanemath/parallel";
    let alive = 0;
    process.on("worker", (worker) => (alive++, worker.on("exit", () => alive--)));
    const held = await (async () => ({ run: (await createPool({ threads: 2 })).run }))();
    const collect = async (turns) => { while (turns-- > 0 && alive > 0) (gc(), await setTimeout(20)); return alive; };
    const before = [await collect(5), await held.run("sum(x)", { x: new Float32Array(1e5).fill(1) })];
    held.run = null;
    console.log(JSON.stringify([...before, await collect(500)]));`,
  );
  expect(JSON.parse(run(process.execPath, ["--expose-gc", "dropped.js"], folder))).toEqual([2, 1e5, 0]);
});
