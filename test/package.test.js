import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { build, transform } from "esbuild";
import { rollup } from "rollup";
import { describe, expect, test } from "vitest";

const npx = (...args) =>
  execFileSync("npx", ["--no", "--", ...args], {
    encoding: "utf8",
    env: { ...process.env, npm_config_ignore_scripts: "true" },
  });

const BUNDLERS = {
  async rollup(code) {
    const entry = {
      name: "entry",
      resolveId: (id) => (id === "entry.js" ? id : null),
      load: (id) => (id === "entry.js" ? code : null),
    };
    const bundle = await rollup({ input: "entry.js", plugins: [entry, nodeResolve()] });
    return (await transform((await bundle.generate({})).output[0].code, { minify: true })).code;
  },
  async esbuild(code) {
    const options = {
      stdin: { contents: code, resolveDir: "." },
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
    };
    return (await build(options)).outputFiles[0].text;
  },
};

describe.each(Object.entries(BUNDLERS))("minified and gzipped with %s", (_, bundle) => {
  test.each([
    ["{ exp }", "index", 15_000],
    ["{ erfinv }", "index", 40_000],
    ["*", "index", 200_000],
    ["{ expf, __nv_exp }", "cuda", 15_000],
    ["{ exp }", "opencl", 15_000],
  ])("%s of %s is at most %i bytes, and runs", async (names, entry, limit) => {
    const code = await bundle(`export ${names} from "./build/dist/${entry}.js";`);
    expect(gzipSync(code).length).toBeLessThanOrEqual(limit);
    const { exp, expf, erfinv } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    expect(erfinv ? erfinv(1) : (exp ?? expf)(Infinity)).toBe(Infinity);
  });

  test.each([
    ["__popc", "cuda", "popcll", /float_as_int|expf|add_rz/],
    ["__nv_fast_expf", "cuda", "exp10", /popcll|float_as_int|add_rz|flushedSine/],
    ["__float_as_int", "cuda", "double2hiint", /popcll|expf|add_rz/],
    ["mix", "opencl", "smoothstep", /expf|largestAtNan/],
    ["toE4m3", "half", "widenE4m3", /widenBfloat16/],
    ["toHalf", "half", "widenHalf", /widenBfloat16|widenE4m3/],
  ])("%s of %s brings only its own family", async (name, entry, sibling, strangers) => {
    const code = await bundle(`export { ${name} } from "./build/dist/${entry}.js";`);
    expect(code).toContain(sibling);
    expect(code).not.toMatch(strangers);
    const exports = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    expect(exports[name](...(name === "mix" ? [[1], 2, 3] : [[1]]))).toHaveLength(1);
  });

  test("the other entries add nothing to the root", async () => {
    const code = await bundle('export * from "./build/dist/index.js";');
    expect(code).not.toMatch(/add_rz|toBfloat16|toE4m3|foldSum|largestAtNan|log_ep|root2|recip/);
  });
});

test("every link in the packed pages leads to a packed file, and to a heading that it has", () => {
  const listing = execFileSync("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], {
    encoding: "utf8",
  });
  const packed = Object.values(JSON.parse(listing))[0].files.map(({ path }) => path);
  const anchorsOf = (page) =>
    Array.from(readFileSync(page, "utf8").matchAll(/^#+ (.+)/gm), ([, heading]) =>
      heading
        .toLowerCase()
        .replaceAll(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const links = packed
    .filter((path) => path.endsWith(".md"))
    .flatMap((page) =>
      Array.from(
        readFileSync(page, "utf8").matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g),
        ([, path, anchor]) => ({
          page,
          target: path ? join(dirname(page), path) : page,
          anchor,
        }),
      ),
    );
  expect(links).toContainEqual({ page: "README.md", target: "docs/recipes.md", anchor: "" });
  expect(
    links.filter(
      ({ target, anchor }) => !packed.includes(target) || (anchor && !anchorsOf(target).includes(anchor)),
    ),
  ).toEqual([]);
});

test("publint finds nothing", () => expect(npx("publint", "--strict")).toContain("All good"));

test("attw finds nothing", () =>
  expect(() => npx("attw", "--pack", ".", "--profile", "esm-only")).not.toThrow());

test("a strict ES2022 consumer compiles, and gets the types that the calling rules give", () => {
  const flags =
    "--ignoreConfig --noEmit --strict --lib es2022 --target es2022 --module nodenext --skipLibCheck false".split(
      " ",
    );
  expect(npx("tsc", ...flags, "test/consumer.ts")).toBe("");
});
