import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { COUNTS, expectSameBits } from "./compare.js";
import { BROWSERS, run, serve, tool } from "./harness.js";

const folder = inject("folder");

const STRICT = { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** A page whose script shows, as JSON, what `expression` resolves to or the message that it rejects with. */
function writePage(name, expression, imports = "") {
  mkdirSync(join(folder, name));
  writeFileSync(
    join(folder, name, "index.html"),
    '<!doctype html><script type="module" src="./main.js"></script>',
  );
  writeFileSync(
    join(folder, name, "main.js"),
    `${imports}
    const show = (value) => document.body.append(Object.assign(document.createElement("pre"), { textContent: JSON.stringify(value) }));
    (async () => ${expression})().then(show, (error) => show({ error: error.message }));`,
  );
}

writePage("every", '(await import("../probe.js")).default()');
writePage(
  "pool",
  '({ ...(await (await import("../probe-pool.js")).default()), isolated: crossOriginIsolated })',
);
writePage(
  "audio",
  `{ const context = new OfflineAudioContext(1, 128, 48000);
    await context.audioWorklet.addModule("../worklet.js");
    const node = new AudioWorkletNode(context, "shaper");
    node.connect(context.destination);
    const message = new Promise((resolve) => (node.port.onmessage = ({ data }) => resolve(data)));
    const samples = (await context.startRendering()).getChannelData(0);
    return { ...(await message), samples: [...new Set(samples)] }; }`,
);
writeFileSync(
  join(folder, "worklet.js"),
  `import { fuse } from "lanemath/fuse";
  import probe from "./probe-core.js";
  const shape = fuse("exp2(x - 2)");
  registerProcessor("shaper", class extends AudioWorkletProcessor {
    process(_, [[channel]]) {
      shape({ x: channel }, channel);
      this.port.postMessage(probe());
      return false;
    }
  });`,
);
writePage(
  "app",
  "({ every: every(), pool: await pool() })",
  'import every from "../probe.js"; import pool from "../probe-pool.js";',
);
run(tool("vite"), ["build"], join(folder, "app"));

describe.each(Object.entries(BROWSERS))("%s", (name, launch) => {
  let browser;
  beforeAll(async () => (browser = await launch()));
  afterAll(() => browser.close());

  async function resultOf(path, headers, root = folder) {
    const server = await serve(root, headers, root === folder);
    onTestFinished(server.close);
    const page = await browser.newPage();
    await page.goto(server.url + path);
    const shown = await page.waitForSelector("pre", { timeout: 120_000 });
    const result = JSON.parse(await shown.evaluate((element) => element.textContent));
    await page.close();
    return result;
  }

  test("every synchronous entry gives the same bits, under a strict content security policy", async () => {
    expectSameBits(await resultOf("every/", STRICT), COUNTS.every);
  });

  test.each([true, false])("so does the pool (isolated: %s)", async (isolated) => {
    const result = await resultOf("pool/", { ...STRICT, ...(isolated && ISOLATED) });
    expect(result).toMatchObject({ isolated });
    expectSameBits(result, COUNTS.pool);
  });

  test("so does an AudioWorklet", async () => {
    const result = await resultOf("audio/");
    expect(result).toMatchObject({ samples: [0.25] });
    // In an AudioWorklet, Firefox runs all wasm with subnormals flushed to zero. Hard inputs include them.
    const comparable = Object.entries(result.digests).filter(
      ([key]) => !(name === "Firefox" && key.endsWith(" hard")),
    );
    expectSameBits({ digests: Object.fromEntries(comparable) }, COUNTS.core);
  });

  test("so does a default Vite build, the pool included", async () => {
    const { every, pool, error } = await resultOf("", {}, join(folder, "app/dist"));
    expect(error).toBeUndefined();
    expectSameBits(every, COUNTS.every);
    expectSameBits(pool, COUNTS.pool);
  });

  test("a policy that forbids wasm gets an error with the cure", async () => {
    expect((await resultOf("every/", { "Content-Security-Policy": "default-src 'self'" })).error).toMatch(
      /add 'wasm-unsafe-eval'/,
    );
  });
});
