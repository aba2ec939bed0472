import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { COUNTS, expectSameBits } from "./compare.js";
import { run, tool } from "./harness.js";

const folder = inject("folder");

test("the probe finds operands for every function", () => {
  const uncalled = Object.entries(inject("reference")).filter(([, digest]) => digest === null);
  expect(uncalled.map(([key]) => key)).toEqual([
    ...["Bfloat16", "E4m3", "E5m2", "Half"].map((stem) => `half/${stem}Bits`),
    "nvvm/intrinsic",
  ]);
});

describe.each([
  ["Node", process.execPath, [], []],
  ["Deno", tool("deno"), ["run"], ["--allow-read"]],
  ["Bun", tool("bun"), [], []],
])("%s", (_, command, args, poolArgs) => {
  test("every synchronous entry gives the same bits", () => {
    expectSameBits(JSON.parse(run(command, [...args, "print-probe.js"], folder)), COUNTS.every);
  });

  test("so does the pool, and the process exits with it open", () => {
    expectSameBits(
      JSON.parse(run(command, [...args, ...poolArgs, "print-probe-pool.js"], folder)),
      COUNTS.pool,
    );
  });
});

test.each([
  ["--jitless", /needs WebAssembly, which is turned off here\. Turn off/],
  ...(process.arch === "x64" ? [["--no-enable-sse4-1", /needs WebAssembly SIMD\. Use/]] : []),
])("under node %s the error names the cure", (flag, message) => {
  expect(() => run(process.execPath, [flag, "examples/normal-samples.js"], folder)).toThrow(message);
});

test("workerd gives the same bits, though it compiles nothing inside a request", async () => {
  const contents = `import probe from "./probe-core.js";
    const compiles = () => { try { return !!new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)); } catch { return false; } };
    export default { fetch: () => Response.json({ ...probe(), compiles: compiles() }) };`;
  buildSync({
    stdin: { contents, resolveDir: folder },
    bundle: true,
    format: "esm",
    outfile: join(folder, "service.js"),
  });
  writeFileSync(
    join(folder, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (modules = [(name = "service.js", esModule = embed "service.js")], compatibilityDate = "2025-06-01"))],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]
    );`,
  );
  const workerd = spawn(tool("workerd"), ["serve", "config.capnp", "--control-fd=3"], {
    cwd: folder,
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  onTestFinished(() => void workerd.kill());
  const [event] = await once(workerd.stdio[3], "data");
  const response = await fetch(`http://127.0.0.1:${JSON.parse(event).port}/`);
  const result = await response.json();
  expect(result.compiles).toBe(false);
  expectSameBits(result, COUNTS.core);
});
