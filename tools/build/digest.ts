/**
 * A digest of a function's code and tables, which ties an accuracy record to the kernel that was swept.
 *
 * Names do not count, a callee counts by its own digest, and an address by the contents of its table. So comments,
 * renamings, and changes to other kernels leave a digest alone.
 */
import { hash } from "node:crypto";
import type { Table } from "./passes/tables.ts";
import { exportsOf, head, itemsOf, type List, type Tree } from "./wasm.ts";

/** For each exported function of a module whose constants are not yet pooled, its digest. */
export function digestsOf(module: List, tables: Table[]): Record<string, string> {
  const functions = new Map(itemsOf(module, "func").map((func) => [func[1], func]));
  const contents = tables.map(({ bytes }) => hash("sha256", bytes));
  const known = new Map<Tree, string>();

  function placed(text: string): string {
    const address = Number(text.replace("offset=", ""));
    const k = tables.findIndex((table) => address >= table.address && address < table.address + table.bytes.length);
    return k < 0 ? text : `${contents[k]}+${address - tables[k].address}`;
  }

  function digestOf(label: Tree): string {
    if (known.has(label) || !functions.has(label)) return known.get(label) ?? "import";
    known.set(label, "recursion");
    const order = new Map<string, number>();
    const spell = (tree: Tree): string => {
      if (typeof tree === "string")
        return tree[0] === "$" ? `$${order.getOrInsert(tree, order.size)}` : placed(tree);
      const parts = tree[0] === "call" ? tree.with(1, digestOf(tree[1])) : tree;
      return `(${parts.map(spell).join(" ")})`;
    };
    const code = functions.get(label)!.filter((item) => !["type", "local"].includes(head(item)));
    known.set(label, hash("sha256", spell(code)).slice(0, 12));
    return known.get(label)!;
  }

  return Object.fromEntries([...exportsOf(module)].map(([name, label]) => [name, digestOf(label)]));
}
