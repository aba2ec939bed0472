// Each pass of the build, on a module small enough to read.
import { describe, expect, test } from "vitest";
import { fromColumns } from "../src/engine/module.ts";
import { toColumns } from "../tools/build/columns.ts";
import { digestsOf } from "../tools/build/digest.ts";
import { lower } from "../tools/build/lower.ts";
import { poolConstants } from "../tools/build/passes/constants.ts";
import { interleave } from "../tools/build/passes/interleave.ts";
import { resolveLanesAlike } from "../tools/build/passes/lanes-alike.ts";
import { foldOffsets } from "../tools/build/passes/offsets.ts";
import { keepInRegister } from "../tools/build/passes/registers.ts";
import { extractTables } from "../tools/build/passes/tables.ts";
import { assemble, itemsOf, lists, read, write } from "../tools/build/wasm.ts";

const moduleOf = (items) => read(`(module (import "env" "memory" (memory $0 1)) ${items})`);
const count = (tree, operation) => lists(tree).filter(([head]) => head === operation).length;

function instantiate(tree) {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(assemble(tree).bytes), {
    env: { memory },
  });
  return { ...exports, doubles: new Float64Array(memory.buffer) };
}

test("the reader keeps strings whole and drops comments", () => {
  expect(write(read('(a "( \\" ;; )" ;; b )\n ($"c (d)" e))'))).toBe('(a "( \\" ;; )" ($"c (d)" e))');
});

test("tables come out byte for byte, and survive being stored by columns", () => {
  const { code, tables } = extractTables(moduleOf('(data $0 (i32.const 64) "\\00a\\n\\\\\\00\\ff\\"\\t")'));
  expect(tables).toEqual([{ address: 64, bytes: Uint8Array.of(0, 97, 10, 92, 0, 255, 34, 9) }]);
  expect(count(code, "data")).toBe(0);
  const { rowBytes, rowCount, bytes } = toColumns(tables[0].bytes);
  expect(fromColumns(rowBytes, rowCount, bytes)).toEqual(tables[0].bytes);
});

test("each constant but zero is pooled once", () => {
  const threes = "(v128.const i32x4 0x00000000 0x40080000 0x00000000 0x40080000)";
  const { code, end } = poolConstants(
    moduleOf(`(export "f" (func $f)) (func $f (result f64) (f64x2.extract_lane 1
      (f64x2.add (f64x2.mul ${threes} ${threes}) (v128.const i32x4 0x0 0x0 0x0 0x0))))`),
    256,
  );
  expect([end, count(code, "v128.const"), instantiate(code).f()]).toEqual([272, 1, 9]);
});

test("a constant added to an address becomes the load's offset, unless it is negative", () => {
  const load = (offset, addend) => `(f64.load ${offset} (i32.add (local.get $at) (i32.const ${addend})))`;
  const folded = foldOffsets(
    moduleOf(`(export "f" (func $f)) (func $f (param $at i32) (result f64)
      (f64.add ${load("", 8)} (f64.add ${load("offset=8", 16)} ${load("", -8)})))`),
  );
  const { f, doubles } = instantiate(folded);
  doubles.set([1, 2, 4, 8, 16]);
  expect([count(folded, "i32.add"), f(8)]).toEqual([1, 21]);
});

test("lanes are alike only in the functions named", () => {
  const func = (name) =>
    `(export "${name}" (func $${name})) (func $${name} (result i32) (global.get $alike))`;
  const module = moduleOf(
    `(import "gather" "LANES_ALIKE" (global $alike i32)) ${func("one")} ${func("loop")}`,
  );
  const { one, loop } = instantiate(resolveLanesAlike(module, new Set(["$one"])));
  expect([one(), loop()]).toEqual([1, 0]);
});

describe("a loop whose rare path gives a second result", () => {
  // The second result is x + x, or for a vector with a negative lane, x·x.
  const loop = (step) =>
    moduleOf(`(global $g (mut v128) (v128.const i32x4 0 0 0 0))
      (export "f" (func $f))
      (func $rare (param $x v128) (result v128) (global.set $g (f64x2.mul (local.get $x) (local.get $x))) (local.get $x))
      (func $f (param $end i32) (param $from i32) (param $to i32) (local $i i32) (local $x v128)
        (loop $turn
          (local.set $x (v128.load (i32.add (local.get $from) (local.get $i))))
          (global.set $g (f64x2.add (local.get $x) (local.get $x)))
          (if (i32x4.bitmask (local.get $x)) (then (local.set $x (call $rare (local.get $x)))))
          (v128.store (i32.add (local.get $to) (local.get $i)) (global.get $g))
          (local.set $i (i32.add (local.get $i) (i32.const ${step})))
          (br_if $turn (i32.lt_u (local.get $i) (local.get $end)))))`);
  const inRegister = (step) => keepInRegister(loop(step), "$g", new Set(["$f"]));
  const results = (tree) => {
    const { f, doubles } = instantiate(tree);
    doubles.set([1, 3, 4, 5, 6, 7, -8, 9]);
    f(64, 0, 64);
    return [...doubles.subarray(8, 16)];
  };

  test("reads the global only after the call", () => {
    const func = itemsOf(inRegister(16), "func")[1];
    expect([count(func, "global.set"), count(func, "global.get")]).toEqual([0, 1]);
    expect(results(inRegister(16))).toEqual([2, 6, 8, 10, 12, 14, 64, 81]);
  });

  test("interleaved, takes the branch for both vectors and gives each its own result", () => {
    const loops = [{ name: "f", copies: 2, strides: [16, 16] }];
    expect(results(interleave(inRegister(32), loops))).toEqual([2, 6, 8, 10, 36, 49, 64, 81]);
    expect(() => interleave(loop(32), loops)).toThrow("no global of its own");
  });
});

describe("lowering", () => {
  const lowered = (body) => lower("a.ts", `function f(): [v128, v128] { ${body} }`).text.slice(21, -2);

  test.each([
    ["const [a, b] = g(); return [b, a];", "const a = g(), b = __second(); return __tuple(b, a);"],
    ["[a, b] = g(); return c ? g() : [a, b];", "a = g(), b = __second(); return c ? g() : __tuple(a, b);"],
    ["return h(...g(), g()[1], g()[0]);", "return h(g(), __second(), __secondOf(g()), g() );"],
  ])("%s", (source, wanted) => expect(lowered(source)).toBe(wanted));

  test.each(["return p;", "const [a, b] = p;", "h(...p);", "h(p[1]);"])(
    "refuses a kept tuple in %s",
    (use) => {
      expect(() => lowered(`const p = g(); ${use}`)).toThrow("a.ts:1: a tuple must be");
    },
  );

  test("the tag keeps a function out of line, whatever its name", () => {
    const source = "/** @noinline */\nexport function cold(): void {}\nfunction notRare(): void {}";
    expect(lower("a.ts", source).outOfLine).toEqual(["cold"]);
  });
});

test("a digest follows code, callees and tables, but not names or addresses", () => {
  const digest = ({ local = "$x", operation = "add", address = 4096, entry = 1 }) =>
    digestsOf(
      moduleOf(`(export "f" (func $f))
        (func $g (param ${local} i32) (result i32) (i32.${operation} (local.get ${local}) (i32.const ${address + 1})))
        (func $f (result i32) (call $g (i32.const 1)))`),
      [{ address, bytes: Uint8Array.of(0, entry) }],
    ).f;
  expect(digest({ local: "$y", address: 8192 })).toBe(digest({}));
  expect(new Set([{}, { operation: "sub" }, { entry: 2 }].map(digest)).size).toBe(3);
});
