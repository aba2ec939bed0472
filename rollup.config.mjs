import { readdirSync, readFileSync, rmSync } from "node:fs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { transform } from "esbuild";
import { dts } from "rollup-plugin-dts";

/** The entry points are those that package.json exports: build/dist/<name>.js comes from src/<name>.ts. */
const entries = Object.values(JSON.parse(readFileSync("package.json", "utf8")).exports)
  .filter((target) => target.default)
  .map((target) => target.default.match(/([\w-]+)\.js$/)[1]);

const input = (extension) =>
  Object.fromEntries(entries.map((name) => [name, `build/js/src/${name}${extension}`]));

/** Without its comments the big chunk is all ASCII, which an engine reads several times sooner. */
const asciiOnly = {
  name: "ascii-only",
  renderChunk: async (code, { name }) => (name === "root" ? (await transform(code)).code : null),
};

/** The libraries that are bundled in keep their licences. */
const licences = {
  name: "licences",
  generateBundle() {
    const folders = [...this.getModuleIds()]
      .map((id) => /.*node_modules.((?:@[^\\/]+.)?[^\\/]+)/.exec(id))
      .filter(Boolean);
    const notices = folders.map(([folder, name]) => {
      const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
      return `${name}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
    });
    this.emitFile({
      type: "asset",
      fileName: "THIRD-PARTY-LICENSES.txt",
      source: [...new Set(notices)].sort().join("\n\n"),
    });
  },
};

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
    plugins: [nodeResolve(), asciiOnly, licences],
  },
  {
    input: input(".d.ts"),
    output: { dir: "build/dist", chunkFileNames: "chunk-[name].ts" },
    plugins: [dts()],
  },
];
