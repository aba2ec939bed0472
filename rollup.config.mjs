import { readFileSync, rmSync } from "node:fs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { dts } from "rollup-plugin-dts";

/** The entry points are those that package.json exports: build/dist/<name>.js comes from src/<name>.ts. */
const entries = Object.values(JSON.parse(readFileSync("package.json", "utf8")).exports)
  .filter((target) => target.default)
  .map((target) => target.default.match(/([\w-]+)\.js$/)[1]);

const input = (extension) =>
  Object.fromEntries(entries.map((name) => [name, `build/js/src/${name}${extension}`]));

rmSync("build/dist", { recursive: true, force: true });

export default [
  {
    input: { ...input(".js"), worker: "build/js/src/worker.js" },
    output: {
      dir: "build/dist",
      chunkFileNames: "chunk-[name].js",
      minifyInternalExports: false,
      hoistTransitiveImports: false,
      // Each file costs start-up time, so the root entry loads only these two.
      manualChunks: (id) =>
        /src.engine.|kernels.half\.|node_modules.@noble/.test(id)
          ? "engine"
          : /src.functions./.test(id)
            ? "root"
            : undefined,
    },
    context: "undefined",
    treeshake: { moduleSideEffects: false },
    plugins: [nodeResolve()],
  },
  {
    input: input(".d.ts"),
    output: { dir: "build/dist", chunkFileNames: "chunk-[name].ts" },
    plugins: [dts()],
  },
];
