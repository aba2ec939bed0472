import { cpSync, globSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { transform } from "esbuild";

/** The entry points are those that package.json exports: build/dist/<name>.js comes from src/<name>.ts. */
const entries = Object.values(JSON.parse(readFileSync("package.json", "utf8")).exports)
  .filter((target) => target.default)
  .map((target) => target.default.match(/([\w-]+)\.js$/)[1]);

const input = Object.fromEntries(
  [...entries, "lanemath-worker"].map((name) => [name, `build/js/src/${name}.js`]),
);

/**
 * V8 reads an exported or imported binding afresh at each use, but compiles a module's private constant into the code.
 * So the engine's names cross between chunks as copies.
 */
const privateBindings = {
  name: "private-bindings",
  renderChunk(code, { name }) {
    const each = (list, write) => list.split(", ").map((item) => write(...item.split(" as ")));
    if (name === "engine") {
      return code.replace(/^export \{ (.*) \};$/m, (_, list) => {
        const copies = each(list, (own) => `const shared$${own} = ${own};`);
        return `${copies.join("\n")}\nexport { ${each(list, (own, as = own) => `shared$${own} as ${as}`)} };`;
      });
    }
    return code.replace(/^import \{ (.*) \} (from '.\/chunk-engine.js';)$/m, (_, list, from) => {
      const copies = each(list, (theirs, own = theirs) => `const ${own} = shared$${own};`);
      return `import { ${each(list, (theirs, own = theirs) => `${theirs} as shared$${own}`)} } ${from}\n${copies.join("\n")}`;
    });
  },
};

/** Without its comments, what the root loads is all ASCII, which an engine reads several times sooner. */
const asciiOnly = {
  name: "ascii-only",
  renderChunk: async (code, { name }) =>
    ["root", "engine"].includes(name) ? (await transform(code)).code : null,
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
for (const file of globSync("{src,build/vendors}/**/*.d.ts", { cwd: "build/js" }))
  cpSync(`build/js/${file}`, `build/dist/types/${file}`);

/** The modules that these import, directly or not, and they themselves. */
function reachedFrom(ids, getModuleInfo) {
  const reached = new Set(ids);
  for (const id of reached) for (const imported of getModuleInfo(id).importedIds) reached.add(imported);
  return reached;
}

/** Each file costs start-up time, so the root entry loads only two: the engine, and the root's functions. */
function manualChunks(id, { getModuleIds, getModuleInfo }) {
  const isIn = (folder) =>
    reachedFrom(
      [...getModuleIds()].filter((each) => folder.test(each)),
      getModuleInfo,
    ).has(id);
  return isIn(/src.engine./) ? "engine" : isIn(/src.functions./) ? "root" : undefined;
}

export default {
  input,
  output: {
    dir: "build/dist",
    chunkFileNames: "chunk-[name].js",
    minifyInternalExports: false,
    hoistTransitiveImports: false,
    manualChunks,
  },
  context: "undefined",
  treeshake: { moduleSideEffects: false },
  plugins: [nodeResolve(), privateBindings, asciiOnly, licences],
};
