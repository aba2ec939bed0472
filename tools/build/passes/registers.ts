import { head, itemsOf, lists, mapFunctions, mapLists, withPrologue, type List, type Tree } from "../wasm.ts";

const [HELD, RETURNED, BODY] = ["$held", "$returned", "$body"];

/** The function with one way out, where it leaves the held value in the global for its caller. */
function handingBack(func: List, global: Tree): List {
  const start = func.findLastIndex((item) => head(item) === "local") + 1;
  const body = mapLists(["block", BODY, ["result", "v128"], ...func.slice(start)], (list) =>
    list[0] === "return" ? ["br", BODY, list[1]] : list,
  );
  const handBack = ["global.set", global, ["local.get", HELD]];
  return [...func.slice(0, start), ["local.set", RETURNED, body], handBack, ["local.get", RETURNED]];
}

/**
 * Makes a global of type v128 a local of each function. No value passes into a call through that global,
 * but one may come back, so the local is read afresh after each call that gives a vector.
 */
export function keepInRegister(module: List, global: Tree, exported: Set<Tree>): List {
  const givesVector = new Set(
    itemsOf(module, "func").flatMap((func) => (itemsOf(func, "result")[0]?.[1] === "v128" ? [func[1]] : [])),
  );
  const isAccess = (list: List): boolean => head(list).startsWith("global.") && list[1] === global;
  return mapFunctions(module, (func) => {
    if (!lists(func).some(isAccess)) return func;
    const local = mapLists(func, (list) => {
      if (isAccess(list)) return [head(list).replace("global", "local"), HELD, ...list.slice(2)];
      if (list[0] !== "call" || !givesVector.has(list[1])) return list;
      const reload = ["local.set", HELD, ["global.get", global]];
      return ["block", ["result", "v128"], ["local.set", RETURNED, list], reload, ["local.get", RETURNED]];
    });
    const held = withPrologue(local as List, [
      ["local", HELD, "v128"],
      ["local", RETURNED, "v128"],
    ]);
    return givesVector.has(func[1]) && !exported.has(func[1]) ? handingBack(held, global) : held;
  });
}
