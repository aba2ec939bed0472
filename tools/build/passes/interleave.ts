/**
 * Makes a loop work on several vectors in lockstep.
 *
 * A long kernel is one chain of dependent operations, and a processor looks too short a way ahead to overlap many
 * turns of its loop. So each statement that depends on the data is repeated, once for each vector. Constants and
 * the counter stay single. So do branches: `any` and `all` range over all the vectors, which changes no result,
 * since none depends on a neighbouring lane.
 */
import { exportsOf, has, head, itemsOf, lists, mapFunctions, mapLists, optimize, withPrologue, write, type List, type Tree } from "../wasm.ts";

export interface Interleaving {
  /** The exported loop. */
  name: string;
  copies: number;
  /** For each tile, the bytes that one vector takes. */
  strides: number[];
}

/** Statements are merged up to this many operations, which shrinks the code and still mixes the chains finely. */
const STATEMENT_SIZE = 16;

/** The instructions behind `any` and `all`, and how each joins the masks of several vectors. */
const JOINS: Record<string, string> = { "i32x4.bitmask": "v128.or", "i8x16.bitmask": "v128.and" };
const NESTING = ["func", "block", "loop", "if", "then", "else"];

class Interleaver {
  private readonly copies: number[];
  /** The locals that differ from vector to vector. */
  private readonly varying: Set<Tree>;
  /** The locals that are set once and read once. */
  private readonly temporaries: Set<Tree>;

  /** The locals that are set once. */
  private readonly settled: Set<Tree>;

  constructor(func: List, tiles: Tree[], copies: number) {
    this.copies = Array.from({ length: copies }, (_, copy) => copy);
    const [sets, gets] = ["local.set", "local.get"].map((operation) => lists(func).filter((list) => list[0] === operation));
    const [setsOf, getsOf] = [sets, gets].map((accesses) => Map.groupBy(accesses, (list) => list[1]));
    this.settled = new Set(sets.map((set) => set[1]).filter((local) => setsOf.get(local)!.length === 1));
    this.temporaries = new Set([...this.settled].filter((local) => getsOf.get(local)?.length === 1));
    this.varying = new Set(tiles);
    for (let known = 0; known < this.varying.size; ) {
      known = this.varying.size;
      for (const [, local, value] of sets) if (this.varies(value)) this.varying.add(local);
    }
  }

  varies(tree: Tree): boolean {
    if (typeof tree === "string" || head(tree) in JOINS) return false;
    if (head(tree) === "call" || head(tree) === "global.get") return true;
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
    const isPlain = (tree: Tree): boolean => head(tree) === "local.set" && !has(tree, "call") && !has(tree, "global.get");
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

  /** Rewrites a function, a block, a loop or a branch. */
  sequence(list: List): List {
    return runsOf(this.merged(list)).flatMap((run) => {
      const [statement] = run;
      if (NESTING.includes(head(statement))) return [this.sequence(statement as List)];
      if (!this.varies(statement)) return [this.joined(statement)];
      if (!/^(local|local\.set|call|drop)$|store/.test(head(statement)))
        throw new Error(`only any() and all() may steer an interleaved kernel, found ${write(statement)}`);
      return this.copies.flatMap((copy) => run.map((each) => this.copy(each, copy)));
    });
  }
}

/** Each statement alone, but for a call, which takes with it all up to the reading of what it left in a global. */
function runsOf(statements: List): List[] {
  const runs: List[] = [];
  let call = -1;
  for (const statement of statements) {
    const isFlat = !NESTING.includes(head(statement));
    if (isFlat && has(statement, "global.get")) {
      if (call < 0) throw new Error("an interleaved kernel may use no global of its own");
      runs[call].push(...runs.splice(call + 1).flat(), statement);
      continue;
    }
    if (!isFlat || has(statement, "call")) call = isFlat ? runs.length : -1;
    runs.push([statement]);
  }
  return runs;
}

function interleaveFunction(func: List, { copies, strides }: Interleaving): List {
  const tiles = itemsOf(func, "param").slice(1).map((param) => param[1]);
  const later = tiles.flatMap((tile, k) => Array.from({ length: copies - 1 }, (_, c) => [tile, `${tile}.${c + 1}`, `${(c + 1) * strides[k]}`]));
  return withPrologue(
    new Interleaver(func, tiles, copies).sequence(func),
    later.map(([, local]) => ["local", local, "i32"]),
    later.map(([tile, local, offset]) => ["local.set", local, ["i32.add", ["local.get", tile], ["i32.const", offset]]]),
  );
}

/** These leave one operation a statement, and one local a value. */
const FLATTENING = ["ssa", "flatten", "merge-blocks", "simplify-locals-nonesting", "vacuum", "reorder-locals"];

/** The loops must already step over all their vectors. */
export function interleave(module: List, loops: Interleaving[]): List {
  if (loops.length === 0) return module;
  const flat = optimize(module, FLATTENING, loops.map(({ name }) => name));
  const labels = exportsOf(flat);
  const byLabel = new Map(loops.map((loop) => [labels.get(loop.name), loop]));
  return optimize(
    mapFunctions(flat, (func) => (byLabel.has(func[1]) ? interleaveFunction(func, byLabel.get(func[1])!) : func)),
    ["merge-blocks", "coalesce-locals", "vacuum", "reorder-locals"],
  );
}
