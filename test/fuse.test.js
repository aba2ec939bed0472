import * as fc from "fast-check";
import { afterAll, describe, expect, test, vi } from "vitest";
import * as lanemath from "lanemath";
import { fuse } from "lanemath/fuse";
import { HalfBits, toHalf } from "lanemath/half";
import {
  Ambiguous,
  blockSum,
  firstDifference,
  formulas,
  FUNCTIONS,
  refusingToCompile,
  variablesFor,
} from "./formulas.js";

const { add, exp, fdivide, ldexp, mul, strided, sub } = lanemath;
const types = fc.constantFrom(Float64Array, Float32Array);
const lengths = fc.constantFrom(0, 1, 2, 3, 7, 8, 9, 128, 1025, 4095, 4096, 4097, 9001);
const expectSame = (got, wanted) => expect(firstDifference(got, wanted)).toBeNull();

/** The value by separate calls. A formula that is to be refused is left out. */
function separately(value, variables) {
  try {
    return value(variables);
  } catch (error) {
    fc.pre(!(error instanceof Ambiguous));
    throw error;
  }
}

// A module that did not compile would pass every test by the fallback route.
const instances = vi.spyOn(WebAssembly, "Instance");
const modules = vi.spyOn(WebAssembly, "Module");
afterAll(() => {
  expect(instances.mock.results.length).toBeGreaterThan(0);
  expect([...modules.mock.results, ...instances.mock.results].filter(({ type }) => type === "throw")).toEqual(
    [],
  );
});

describe("the bits of separate calls", () => {
  test("for random formulas, compiled, called again, and where the host refuses to compile", () => {
    const property = fc.property(formulas, types, lengths, ({ text, value }, Type, length) => {
      const variables = variablesFor(Type, length);
      const wanted = separately(value, variables);
      const formula = fuse(text);
      expectSame(formula(variables), wanted);
      expectSame(formula(variables), wanted);
      expectSame(
        refusingToCompile(() => fuse(text)(variables)),
        wanted,
      );
    });
    fc.assert(property, { seed: 7, numRuns: 1000 });
  });

  test("for several results at once", () => {
    const property = fc.property(
      fc.array(formulas, { minLength: 1, maxLength: 4 }),
      types,
      lengths,
      (parts, Type, length) => {
        const variables = variablesFor(Type, length);
        const wanted = parts.map(({ value }) => separately(value, variables));
        const formula = fuse(`[${parts.map(({ text }) => text)}]`);
        for (const got of [formula(variables), formula(variables)])
          wanted.forEach((each, k) => expectSame(got[k], each));
      },
    );
    fc.assert(property, { seed: 12, numRuns: 150 });
  });

  test("for halves, which are computed in f64 and rounded once", () => {
    const property = fc.property(formulas, lengths, ({ text, value }, length) => {
      fc.pre(!/nextafter|fract/.test(text));
      const { k, ...arrays } = variablesFor(Float32Array, length);
      const as = (Type) => ({
        k,
        ...Object.fromEntries(
          Object.entries(arrays).map(([name, a]) => [name, Type.from(new Float16Array(a))]),
        ),
      });
      const wanted = new Float16Array(add(separately(value, as(Float64Array)), as(Float64Array).x));
      expectSame(fuse(`${text} + x`)(as(Float16Array)), wanted);
      expectSame(
        refusingToCompile(() => fuse(`${text} + x`)(as(Float16Array))),
        wanted,
      );
    });
    fc.assert(property, { seed: 13, numRuns: 150 });
  });

  test("in place, however many passes it takes, and with out shifted over an input", () => {
    const property = fc.property(
      formulas,
      types,
      fc.constantFrom(0, 1, 2),
      ({ text, value }, Type, shift) => {
        const variables = variablesFor(Type, 9001);
        const wanted = add(separately(value, variables), variables.x);
        const memory = new Type(9003);
        memory.set(variables.x, 1);
        const out = memory.subarray(shift, shift + 9001);
        expect(fuse(`${text} + x`)({ ...variables, x: memory.subarray(1, 9002) }, out)).toBe(out);
        expectSame(out, wanted);
      },
    );
    fc.assert(property, { seed: 8, numRuns: 100 });
  });

  test.each(FUNCTIONS)("for $name", ({ name, arity }) => {
    const names = ["y", "x", "k", "z"].slice(0, arity);
    const variables = variablesFor(Float32Array, 50);
    expectSame(fuse(`${name}(${names})`)(variables), lanemath[name](...names.map((n) => variables[n])));
  });

  test("where the last pass reads back what the one before left in out", () => {
    const property = fc.property(
      formulas,
      types,
      fc.constantFrom(5, 9001),
      fc.constantFrom(0, 1),
      ({ text, value }, Type, length, shift) => {
        const variables = variablesFor(Type, length);
        const e = add(separately(value, variables), variables.y);
        const memory = new Type(length + 1);
        memory.set(variables.y);
        const formula = fuse(`e = ${text} + y; e / sum(e * e) - e`);
        const got = formula(
          { ...variables, y: memory.subarray(0, length) },
          memory.subarray(shift, shift + length),
        );
        expectSame(got, sub(fdivide(e, blockSum(mul(e, e))), e));
      },
    );
    fc.assert(property, { seed: 10, numRuns: 100 });
  });

  test("for softmax", () => {
    const { x } = variablesFor(Float32Array, 10000);
    const e = exp(sub(x, Math.max(...x)));
    expectSame(fuse("e = exp(x - max(x)); e / sum(e)")({ x }), fdivide(e, blockSum(e)));
  });
});

describe("precision", () => {
  const formula = fuse("exp(x) * y / 3");
  const inTurn = (x, y) => fdivide(mul(exp(x), y), 3);
  const values = [0.25, 1.5, -2.75];

  test("is the widest of the arrays and out", () => {
    const [floats, doubles] = [Float32Array.from(values), Float64Array.from(values)];
    expectSame(formula({ x: floats, y: 0.1 }), inTurn(floats, 0.1));
    expectSame(formula({ x: floats, y: values }), inTurn(doubles, doubles));
    expectSame(formula({ x: floats, y: 0.1 }, new Float64Array(3)), inTurn(doubles, 0.1));
    expectSame(formula({ x: 0.25, y: floats }), fdivide(mul(exp(0.25), floats), 3));
    expectSame(formula({ x: floats, y: floats }, new HalfBits(3)), toHalf(inTurn(floats, floats)));
    expectSame(formula({ x: 1, y: 2 }), inTurn(1, 2));
  });

  test("halves are computed in f64 and rounded once", () => {
    expectSame(formula({ x: toHalf(values), y: 0.1 }), toHalf(inTurn(values, 0.1)));
  });

  test("strided views work on both sides", () => {
    const xy = Float64Array.of(1, 2, 3, 4);
    fuse("x + y")({ x: strided(xy, 2), y: strided(xy, 2, 1) }, strided(xy, 2, 1));
    expect(xy).toEqual(Float64Array.of(1, 3, 3, 7));
  });
});

describe("integer operands", () => {
  test("a variable follows the calling rules, and does not set the precision", () => {
    const [x, n] = [Float32Array.of(1, 3), Int32Array.of(4, -1)];
    expectSame(fuse("ldexp(x, n)")({ x, n }), ldexp(x, n));
    expectSame(fuse("ldexp(x, n)")({ x, n: 2n }), ldexp(x, 2));
    expect(() => fuse("ldexp(x, n)")({ x, n: [1, 0.5] })).toThrow(RangeError);
  });

  test.each([Float64Array, Float32Array])("a computed one gives NaN where it is invalid", (Type) => {
    const n = Type.of(2, 3, NaN, Infinity, -4, 1e30);
    expectSame(fuse("ldexp(1, n / 2)")({ n }), Type.of(2, NaN, NaN, NaN, 0.25, Infinity));
    expectSame(fuse("pown(1, n / 2)")({ n }), Type.of(1, NaN, NaN, NaN, 1, NaN));
    expectSame(fuse("pown(x, 2**24 + 1)")({ x: Type.of(-1) }), Type.of(-1));
    expectSame(fuse("jn(2**20 + 1, x)")({ x: Type.of(1) }), Type.of(NaN));
    expect(fuse("pown(2, 0.5)")()).toBeNaN();
    expect(fuse("pown(1, NaN)")()).toBeNaN();
  });
});

describe("the language", () => {
  test.each([
    ["-x**2", -9],
    ["(-x)**2", 9],
    ["2**-x", 0.125],
    ["2**x**2", 512],
    ["2 * -x**2 + 1", -17],
    ["10 - x - 2", 5],
    ["1 + x % 2 * 4", 5],
    ["x > 2 && x < 4 || 0", 1],
    ["x<2?.5:x<4?.25:1", 0.25],
    ["NaN ? 1 : !NaN + (NaN || 0) + (2 && 3)", 2],
    ["abs(-x) + +1e1", 13],
    ["x = x + 1; y = x * x; y - x;", 12],
    ["\ufeff\r\n\ta\u00a0=\u00a0x ;\r\n exp (0) * a \r\n", 3],
    ["λ = x; this = λ; null = this; null", 3],
    ["x == 3", 1],
    ["min(x, NaN)", NaN],
    ["0 < x < 1", 0],
    ["5 > x >= 3 > 2", 1],
    ["1 < x == 2 < x", 1],
    ["x // one\r\n + /* two\n */ 1 # three", 4],
    ["x * 0 + 0.1f", 0.10000000149011612],
    ["x * 0 + 1.f + 5e-1F", 1.5],
    ["x * 0 + 1.00000005960464477539062501f", 1 + 2 ** -23],
    ["x * 0 + 1.000000059604644775390625f", 1],
    ["x * 0 + 3.4028235677973366163e38f", 2 ** 128 - 2 ** 104],
    ["a = 2; f(t) = a * t + x; a = 10; g(t, u) = f(t) - f(u); g(a, 1) + f(0)", 21],
    ["sign(t) = 7; mean = x; size = 2; sign(1) + mean * size", 13],
    ["[m, e] = frexp(x); ldexp(m, e) + e", 5],
    ["[r, q] = remquo(7, x); 10 * r + q + ilogb(x) + llrint(x)", 16],
    ["mod(-x, 2) + 10 * mod(x, -2)", -9],
    ["PI / E", Math.PI / Math.E],
  ])("%j", (text, value) => {
    expect(fuse(text)({ x: 3 })).toBe(value);
    expect(fuse(text)({ x: [3] })).toEqual(text.includes("x") ? Float64Array.of(value) : value);
  });

  test("a variable replaces a constant, and may not be undefined", () => {
    expect(fuse("E * 2")({ E: 4 })).toBe(8);
    expect(() => fuse("E * strain")({ E: undefined, strain: 1 })).toThrow(/variable E, which is undefined/);
  });

  test("reductions over nothing, and over zeros and NaN", () => {
    const reduce = (x) => ["sum", "min", "max"].map((name) => fuse(`${name}(x)`)({ x }));
    expect(reduce([])).toEqual([0, Infinity, -Infinity]);
    expect(reduce([0, -0, 0])).toEqual([0, -0, 0]);
    expect(reduce(Float32Array.of(1, 2, 3, 4, NaN, 5))).toEqual([NaN, NaN, NaN]);
  });

  test.each(["constructor", "toString", "__proto__", "hasOwnProperty"])("%s is an ordinary name", (name) => {
    expect(() => fuse(`${name}(1)`)).toThrow(SyntaxError);
    expect(() => fuse(name)({})).toThrow(new RegExp(`variable ${name}`));
    expect(fuse(name)({ [name]: 2 })).toBe(2);
  });

  test("a getter may call the same formula", () => {
    const formula = fuse("x + y");
    const variables = {
      x: [1, 2],
      get y() {
        return formula({ x: [10, 20], y: 1 });
      },
    };
    expect(formula(variables)).toEqual(Float64Array.of(12, 23));
  });
});

describe("a call like the one before, which takes the direct route,", () => {
  const outs = fc.constantFrom(
    undefined,
    Float32Array,
    Float64Array,
    Uint8ClampedArray,
    Int16Array,
    Uint32Array,
  );
  const calls = fc.tuple(
    types,
    fc.constantFrom(1, 2, 9, 128),
    fc.constantFrom("number", "lone", "array"),
    outs,
  );

  test("gives what a first call gives, whatever came before", () => {
    const property = fc.property(
      formulas,
      fc.array(calls, { minLength: 3, maxLength: 6 }),
      ({ text }, kinds) => {
        const whole = `90 * x + y + (${text})`;
        const formula = fuse(whole);
        const outcome = (f, variables, out) => {
          try {
            return f(variables, out);
          } catch (error) {
            return error.message;
          }
        };
        for (const [Type, length, form, Out] of kinds) {
          for (const level of [0.25, 3]) {
            const variables = { ...variablesFor(Type, length), k: level };
            if (form !== "array") variables.y = form === "lone" ? Type.of(level) : level;
            const [got, wanted] = [formula, fuse(whole)].map((f) =>
              outcome(f, variables, Out && new Out(length)),
            );
            expect(got).toEqual(wanted);
          }
        }
      },
    );
    fc.assert(property, { seed: 14, numRuns: 60 });
  });

  test.each(["itself", "another formula"])("survives a getter that calls %s", (callee) => {
    const formula = fuse("k * x + y + 1");
    const other = callee === "itself" ? formula : fuse("k - x * y * 7");
    const ones = Float64Array.of(1, 1);
    const variables = {
      k: 2,
      x: Float64Array.of(3, 4),
      get y() {
        other({ k: 9, x: ones, y: ones });
        return ones;
      },
    };
    for (let call = 0; call < 3; call++) expect(formula(variables)).toEqual(Float64Array.of(8, 10));
  });
});

describe("errors", () => {
  test.each([
    ["", 0, /found the end/],
    ["x +", 3, /found the end/],
    ["x y", 2, /expected an operator/],
    ["max(x y)", 6, /expected an operator, ","/],
    ["(x", 2, /"\)"/],
    ["x ^ 2", 2, /write \*\*/],
    ["x.y", 1, /found "."/],
    ["'x'", 0, /found "'"/],
    ["x ? 1", 5, /expected :/],
    ["a = 1", 5, /gives the result/],
    ["x; y", 3, /only assignments/],
    ["1 +\r\n  exq(x)", 7, /unknown function exq \(the nearest is exp\).*line 2, column 3/],
    ["pow(x)", 0, /pow takes 2 operands, got 1/],
    ["max(1, 2, 3)", 0, /1 or 2 operands/],
    ["sincos(x)", 0, /two results, so write \[a, b\] = sincos/],
    ["[a, b] = exp(x); a", 9, /one result/],
    ["[a, b] = x; a", 1, /two results/],
    ["[a, b, c] = sincos(x); a", 0, /at most 2/],
    ["[]", 1, /expected a number/],
    ["x == 1 == y", 7, /add parentheses/],
    ["f(x) = f(x - 1); f(1)", 7, /no recursion/],
    ["f(x) = g(x); g(x) = f(x); 1", 7, /unknown function g/],
    ["f(a, a) = a; 1", 2, /stands twice/],
    ["f(a) = a; f(1, 2)", 10, /f takes 1 operand, got 2/],
    ["x /* y", 2, /never closed/],
    ["sum(x, 1)", 0, /axis=1/],
    ["sum(x, axis=2)", 7, /0, 1 or -1/],
    ["sum(x, ddof=1)", 7, /takes no ddof=/],
    ["max(x, y, axis=1)", 10, /only a reduction/],
    ["ln(x)", 0, /write log\)/],
    ["gamma(x)", 0, /write tgamma/],
    ["arctan(x)", 0, /write atan\)/],
    ["where(x, 1, 2)", 0, /\? a : b/],
    ["expf(x)", 0, /functions.*cuda/],
    ["t_cdf(x, 3)", 0, /functions.*stats/],
    ["frobnicate(x)", 0, /frobnicate at/],
  ])("%j is refused at its place", (text, position, message) => {
    expect(() => fuse(text)).toThrow(expect.objectContaining({ name: "SyntaxError", position }));
    expect(() => fuse(text)).toThrow(message);
  });

  test("random text gives a formula or a SyntaxError with a position", () => {
    const tokens =
      "x y 1 2.5 .5e e . ( ) , ; = + - * ** / % < >= == ! && || ? : exp sum max pow sincos f axis # // [ ] ' \" \\ ` { } ~ ^ \n é 😀 \0".split(
        " ",
      );
    const texts = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.array(fc.constantFrom(...tokens, " "), { maxLength: 9 }).map((parts) => parts.join("")),
    );
    const property = fc.property(texts, (text) => {
      let formula;
      try {
        formula = fuse(text);
      } catch (error) {
        return error instanceof SyntaxError && error.position >= 0 && error.position <= text.length;
      }
      return (
        /sum|axis/.test(text) ||
        formula(
          Object.fromEntries((text.match(/[\p{ID_Continue}$]+/gu) ?? []).map((name) => [name, [1, 2]])),
        ) !== undefined
      );
    });
    fc.assert(property, { seed: 9, numRuns: 20000 });
  });

  test("misuse leaves out untouched", () => {
    const out = Float64Array.of(7);
    expect(() => fuse(1)).toThrow(TypeError);
    expect(() => fuse("x")([1], out)).toThrow(/variables must be an object/);
    expect(() => fuse("x + rate")({ x: [1] }, out)).toThrow(/variable rate/);
    expect(() => fuse("x + y")({ x: [1], y: "2" }, out)).toThrow(/y must be/);
    expect(() => fuse("x + y")({ x: [1, 2, 3], y: [1, 2] }, out)).toThrow(RangeError);
    expect(() => fuse("x")({ x: [1, 2] }, out)).toThrow(RangeError);
    expect(() => fuse("sum(x)")({ x: [1] }, out)).toThrow(/gives a number/);
    expect(out[0]).toBe(7);
  });
});

describe("limits", () => {
  const x = Float64Array.from({ length: 21 }, (_, i) => i);
  const name = (i) => String.fromCharCode(i < 20000 ? 0x4e00 + i : 0xac00 + i - 20000);
  const list = (count, item) => Array.from({ length: count }, (_, i) => item(i));

  test.each([
    (n) => "(".repeat(n) + "x" + ")".repeat(n),
    (n) => "abs(".repeat(n) + "x" + ")".repeat(n),
    (n) => "-".repeat(n) + "x",
    (n) => "0?0:".repeat(n) + "x",
    (n) => "x" + "**1".repeat(n),
  ])("256 levels run, and 257 are refused", (nest) => {
    expectSame(fuse(nest(256))({ x }), x);
    expect(() => fuse(nest(257))).toThrow(RangeError);
  });

  test("so do 256 levels with every rank of operator in each", () => {
    expect(fuse(`${"0||1&&1==0<1+x*-sin(".repeat(256)}x${")".repeat(256)}`)({ x: 0 })).toBe(1);
  });

  test("65,536 characters run, and more are refused", () => {
    const text = `${"x+".repeat(32767)}x `;
    expectSame(fuse(text)({ x }), mul(x, 32768));
    expect(() => fuse(`${text} `)).toThrow(RangeError);
  });

  test("31,000 variables at once", () => {
    const variables = Object.fromEntries(list(31000, (i) => [name(i), 1]));
    expectSame(fuse(`x+${list(31000, name).join("+")}`)({ ...variables, x }), add(x, 31000));
  });

  test("5,000 arrays alive at once, and a sum that does not see the short tiles", () => {
    const text = `${list(5000, (i) => `${name(i)}=x*${i};`).join("")}sum(${list(5000, name).join("+")})`;
    const { y } = variablesFor(Float64Array, 300);
    expect(fuse(text)({ x: y })).toBe(blockSum(list(5000, (i) => mul(y, i)).reduce((a, b) => add(a, b))));
  });

  test.each([21, 5000])("a chain of 3,000 reductions over %i elements", (length) => {
    const ramp = Float64Array.from({ length }, (_, i) => i);
    expectSame(fuse(`${"x=x-min(x)+1;".repeat(3000)}x`)({ x: ramp }), add(ramp, 1));
  });

  test.each(["F(F(x))", "F(x) + F(x + 1)"])(
    "helpers that double as %s are refused before they expand",
    (body) => {
      const helpers = (count) =>
        `f0(x) = x; ${list(count, (i) => `f${i + 1}(x) = ${body.replaceAll("F", `f${i}`)};`).join("")} f${count}(x)`;
      expect(fuse(helpers(3))({ x: 0 })).toBe(body.includes("+") ? 12 : 0);
      expect(() => fuse(helpers(200))).toThrow(RangeError);
    },
  );

  test("3,000 helpers may call each other in a chain", () => {
    expect(fuse(`f0(x)=x;${list(3000, (i) => `f${i + 1}(x)=f${i}(x)+1;`).join("")}f3000(x)`)({ x: 1 })).toBe(
      3001,
    );
  });
});
