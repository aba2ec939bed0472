/**
 * Makes a loop work on several vectors in lockstep.
 *
 * A long kernel is one chain of dependent operations, and a processor looks too short a way ahead to overlap many
 * turns of its loop. So each statement that depends on the data is repeated, once for each vector. Constants and
 * the counter stay single. So do branches: `any` and `all` range over all the vectors, which changes no result,
 * since none depends on a neighbouring lane.
 */
import binaryen from "assemblyscript/binaryen";
import { assemble, FEATURES } from "./assemble.ts";

/** The text form of wasm, as nested lists. */
type Tree = string | Tree[];
type List = Tree[];

export interface Interleaving {
  /** The exported loop. */
  name: string;
  copies: number;
  /** For each tile, the bytes that one vector takes. */
  strides: number[];
}

/** Statements are merged up to this many operations, which shrinks the code and still mixes the chains finely. */
const STATEMENT_SIZE = 4;

/** The instructions behind `any` and `all`, and how each joins the masks of several vectors. */
const JOINS: Record<string, string> = { "i32x4.bitmask": "v128.or", "i8x16.bitmask": "v128.and" };
/** The local that stands in for the global behind `both` and `second`, so that each vector has its own. */
const SHADOW = "$second";
const NESTING = ["func", "block", "loop", "if", "then", "else"];

function read(text: string): List {
  const open: List[] = [[]];
  for (const token of text.match(/"(?:[^"\\]|\\.)*"|[()]|[^\s()]+/g)!) {
    if (token === "(") open.push([]);
    else if (token === ")") open.at(-2)!.push(open.pop()!);
    else open.at(-1)!.push(token);
  }
  return open[0][0] as List;
}

const write = (tree: Tree): string => (typeof tree === "string" ? tree : `(${tree.map(write).join(" ")})`);
const head = (tree: Tree): string => (typeof tree === "string" ? "" : (tree[0] as string));
const lists = (tree: Tree): List[] => (typeof tree === "string" ? [] : [tree, ...tree.flatMap(lists)]);
const has = (tree: Tree, operation: string): boolean => lists(tree).some((list) => list[0] === operation);
const mapLists = (tree: Tree, change: (list: List) => Tree): Tree =>
  typeof tree === "string" ? tree : change(tree.map((child) => mapLists(child, change)));

class Interleaver {
  private readonly copies: number[];
  /** The locals that differ from vector to vector. */
  private readonly varying: Set<Tree>;
  /** The locals that are set once and read once. */
  private readonly temporaries: Set<Tree>;

  /** The locals that are set once. */
  private readonly settled: Set<Tree>;
  private readonly global: Tree | undefined;

  constructor(func: List, tiles: Tree[], copies: number, global: Tree | undefined) {
    this.global = global;
    this.copies = Array.from({ length: copies }, (_, copy) => copy);
    const [sets, gets] = ["local.set", "local.get"].map((operation) => lists(func).filter((list) => list[0] === operation));
    const isOnce = (among: List[], local: Tree): boolean => among.filter((list) => list[1] === local).length === 1;
    this.settled = new Set(sets.map((set) => set[1]).filter((local) => local !== SHADOW && isOnce(sets, local)));
    this.temporaries = new Set([...this.settled].filter((local) => isOnce(gets, local)));
    this.varying = new Set([...tiles, SHADOW]);
    for (let known = 0; known < this.varying.size; ) {
      known = this.varying.size;
      for (const [, local, value] of sets) if (this.varies(value)) this.varying.add(local);
    }
  }

  varies(tree: Tree): boolean {
    if (typeof tree === "string" || head(tree) in JOINS) return false;
    if (head(tree) === "call") return true;
    return (head(tree).startsWith("local") && this.varying.has(tree[1])) || tree.some((child) => this.varies(child));
  }

  /** The tree as the given vector's. */
  copy(tree: Tree, copy: number): Tree {
    const isRenamed = (list: List): boolean => copy > 0 && head(list).startsWith("local") && this.varying.has(list[1]);
    return mapLists(tree, (list) => (isRenamed(list) ? list.with(1, `${list[1]}.${copy}`) : list));
  }

  /** Moves each temporary's value into the varying statement that follows it, if that is its reader. */
  private merged(statements: List): List {
    const size = (tree: Tree): number => lists(tree).filter((list) => !head(list).startsWith("local.")).length;
    const isPlain = (tree: Tree): boolean => head(tree) === "local.set" && !has(tree, "call");
    const result: List = [];
    for (let statement of statements) {
      for (let i = result.length - 1; i >= 0 && isPlain(statement) && this.varies(statement) && isPlain(result[i]); i--) {
        const [, local, value] = result[i];
        if (!this.varies(result[i]) && this.settled.has(local)) continue;
        const reads = (list: List): boolean => list[0] === "local.get" && list[1] === local;
        if (!this.temporaries.has(local) || !lists(statement).some(reads) || size(statement) + size(value) > STATEMENT_SIZE) break;
        statement = mapLists(statement, (list) => (reads(list) ? value : list));
        result.splice(i, 1);
      }
      result.push(statement);
    }
    return result;
  }

  private joined(tree: Tree): Tree {
    return mapLists(tree, (list) => {
      const join = JOINS[head(list)];
      return join ? [list[0], this.copies.map((copy) => this.copy(list[1], copy)).reduce((a, b) => [join, a, b])] : list;
    });
  }

  /** Each vector's call sees that vector's own value of the global, and leaves its result there. */
  private aroundCall(statement: Tree): List {
    if (this.global === undefined) return [statement];
    return [["global.set", this.global, ["local.get", SHADOW]], statement, ["local.set", SHADOW, ["global.get", this.global]]];
  }

  /** Rewrites a function, a block, a loop or a branch. */
  sequence(list: List): List {
    const result: List = [];
    for (const statement of this.merged(list)) {
      if (NESTING.includes(head(statement))) {
        result.push(this.sequence(statement as List));
      } else if (!this.varies(statement)) {
        result.push(this.joined(statement));
      } else {
        if (!/^(local|local\.set|call|drop)$|store/.test(head(statement))) {
          throw new Error(`only any() and all() may steer an interleaved kernel, found ${write(statement)}`);
        }
        const run = has(statement, "call") ? this.aroundCall(statement) : [statement];
        result.push(...this.copies.flatMap((copy) => run.map((each) => this.copy(each, copy))));
      }
    }
    return result;
  }
}

function interleaveFunction(original: List, { copies, strides }: Interleaving): List {
  const isGlobal = (list: List): boolean => head(list).startsWith("global.");
  const globals = [...new Set(lists(original).filter(isGlobal).map((list) => list[1]))];
  if (globals.length > 1) throw new Error("an interleaved kernel may use no global of its own");
  const shadowed = mapLists(original, (list) => (isGlobal(list) ? [head(list).replace("global", "local"), SHADOW, ...list.slice(2)] : list)) as List;
  const func = shadowed.toSpliced(shadowed.findLastIndex((item) => head(item) === "local") + 1, 0, ["local", SHADOW, "v128"]);
  const tiles = func.filter((item) => head(item) === "param").slice(1).map((param) => param[1]);
  const interleaver = new Interleaver(func, tiles, copies, globals[0]);
  const result = interleaver.sequence(func);
  const later = tiles.flatMap((tile, k) => Array.from({ length: copies - 1 }, (_, c) => [tile, `${tile}.${c + 1}`, `${(c + 1) * strides[k]}`]));
  return result.toSpliced(
    result.findLastIndex((item) => head(item) === "local") + 1,
    0,
    ...later.map(([, local]) => ["local", local, "i32"]),
    ...later.map(([tile, local, offset]) => ["local.set", local, ["i32.add", ["local.get", tile], ["i32.const", offset]]]),
  );
}

/** The loops must already step over all their vectors. */
export function interleave(bytes: Uint8Array, loops: Interleaving[]): Uint8Array {
  if (loops.length === 0) return bytes;
  const module = binaryen.readBinary(bytes);
  module.setFeatures(FEATURES);
  const byFunction = new Map(loops.map((loop) => [binaryen.getExportInfo(module.getExport(loop.name)).value, loop]));
  // One operation a statement, and one local a value.
  for (const name of byFunction.keys()) module.runPassesOnFunction(name, ["ssa", "flatten", "simplify-locals-nonesting", "vacuum", "reorder-locals"]);
  const tree = read(module.emitText()).map((item) => {
    const loop = head(item) === "func" && byFunction.get((item[1] as string).slice(1));
    return loop ? interleaveFunction(item as List, loop) : item;
  });
  module.dispose();
  return assemble(write(tree), ["merge-blocks", "coalesce-locals", "vacuum", "reorder-locals"]);
}
