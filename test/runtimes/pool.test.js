// The pool in the set-ups that real programs have.
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { buildSync } from "esbuild";
import { expect, inject, onTestFinished, test } from "vitest";
import { COUNTS, expectSameBits } from "./compare.js";
import { run } from "./harness.js";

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
