import { itemsOf, mapFunctions, mapLists, optimize, type List, type Tree } from "../wasm.ts";

/** The passes that drop the branches which a constant decides. */
const FOLDING = [
  "precompute-propagate",
  "optimize-instructions",
  "remove-unused-brs",
  "dce",
  "vacuum",
  "merge-blocks",
  "simplify-locals",
  "vacuum",
];

/** Makes the imported global LANES_ALIKE true in the functions with these labels, and false elsewhere. */
export function resolveLanesAlike(module: List, alike: Set<Tree>): List {
  const imported = itemsOf(module, "import").find(([, , name]) => name === '"LANES_ALIKE"');
  if (!imported) return module;
  const resolved = mapFunctions(module, (func) =>
    mapLists(func, (list) =>
      list[0] === "global.get" && list[1] === imported[3][1] ? ["i32.const", `${+alike.has(func[1])}`] : list,
    ),
  );
  return optimize(
    resolved.filter((item) => item !== imported),
    FOLDING,
  );
}
