import { head, itemsOf, lists, mapFunctions, mapLists, withPrologue, type List, type Tree } from "../wasm.ts";

const [HELD, RETURNED] = ["$held", "$returned"];

/**
 * Makes a global of type v128 a local of each exported function. No value passes into a call through that global,
 * but one may come back, so the local is read afresh after each call that gives a vector.
 */
export function keepInRegister(module: List, global: Tree, exported: Set<Tree>): List {
  const givesVector = new Set(
    itemsOf(module, "func").flatMap((func) => (itemsOf(func, "result")[0]?.[1] === "v128" ? [func[1]] : [])),
  );
  const isAccess = (list: List): boolean => head(list).startsWith("global.") && list[1] === global;
  return mapFunctions(module, (func) => {
    if (!exported.has(func[1]) || !lists(func).some(isAccess)) return func;
    const local = mapLists(func, (list) => {
      if (isAccess(list)) return [head(list).replace("global", "local"), HELD, ...list.slice(2)];
      if (list[0] !== "call" || !givesVector.has(list[1])) return list;
      const reload = ["local.set", HELD, ["global.get", global]];
      return ["block", ["result", "v128"], ["local.set", RETURNED, list], reload, ["local.get", RETURNED]];
    });
    return withPrologue(local as List, [
      ["local", HELD, "v128"],
      ["local", RETURNED, "v128"],
    ]);
  });
}
