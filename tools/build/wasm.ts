/** The one reader of wasm: Binaryen's text form as nested lists. Every pass maps such a tree to another. */
import binaryen from "assemblyscript/binaryen";

export type Tree = string | Tree[];
export type List = Tree[];

export function read(text: string): List {
  const open: List[] = [[]];
  for (const token of text.match(/\$?"(?:[^"\\]|\\.)*"|;;.*|[()]|[^\s()]+/g)!) {
    if (token === "(") open.push([]);
    else if (token === ")") open.at(-2)!.push(open.pop()!);
    else if (!token.startsWith(";;")) open.at(-1)!.push(token);
  }
  return open[0][0] as List;
}

export const write = (tree: Tree): string =>
  typeof tree === "string" ? tree : `(${tree.map(write).join(" ")})`;

export const head = (tree: Tree): string => (typeof tree === "string" ? "" : (tree[0] as string));

/** The tree and every list within it. */
export function lists(tree: Tree, found: List[] = []): List[] {
  if (typeof tree === "string") return found;
  found.push(tree);
  for (const child of tree) lists(child, found);
  return found;
}

export const has = (tree: Tree, operation: string): boolean =>
  lists(tree).some((list) => list[0] === operation);

/** Rebuilds a tree from its leaves up. */
export const mapLists = (tree: Tree, change: (list: List) => Tree): Tree =>
  typeof tree === "string" ? tree : change(tree.map((child) => mapLists(child, change)));

/** The children of one kind: a module's "func"s, or a function's "param"s. */
export const itemsOf = (list: List, kind: string): List[] =>
  list.filter((item) => head(item) === kind) as List[];

export const mapFunctions = (module: List, change: (func: List) => Tree): List =>
  module.map((item) => (head(item) === "func" ? change(item as List) : item));

/** The function with more locals, and with statements before its own. */
export function withPrologue(func: List, locals: List[], statements: List = []): List {
  const body = func.findLastIndex((item) => ["type", "param", "result", "local"].includes(head(item))) + 1;
  return func.toSpliced(Math.max(body, 2), 0, ...locals, ...statements);
}

/** For each exported name, the label of its function. */
export const exportsOf = (module: List): Map<string, Tree> =>
  new Map(itemsOf(module, "export").map(([, name, target]) => [JSON.parse(name as string), target[1]]));

const { Features } = binaryen;
const FEATURES =
  Features.SIMD128 |
  Features.NontrappingFPToInt |
  Features.SignExt |
  Features.MutableGlobals |
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.RelaxedSIMD;

function throughBinaryen<T>(tree: List, use: (module: binaryen.Module) => T): T {
  const module = binaryen.parseText(write(tree));
  module.setFeatures(FEATURES);
  binaryen.setDebugInfo(false);
  module.runPasses(["strip-debug"]); // A local that a pass adds is named by its index, which could clash.
  const result = use(module);
  module.dispose();
  return result;
}

/** Runs passes of Binaryen's, on the whole module or on the functions with these exported names. */
export function optimize(tree: List, passes: string[], exported?: string[]): List {
  return throughBinaryen(tree, (module) => {
    if (!exported) module.runPasses(passes);
    for (const name of exported ?? [])
      module.runPassesOnFunction(binaryen.getExportInfo(module.getExport(name)).value, passes);
    return read(module.emitText());
  });
}

/** The binary, which has no names, and the same code as text. */
export function assemble(tree: List): { bytes: Uint8Array; text: string } {
  return throughBinaryen(tree, (module) => {
    if (!module.validate()) throw new Error("a pass left the module invalid");
    return { bytes: module.emitBinary(), text: module.emitText() };
  });
}
