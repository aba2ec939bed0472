/** Checks a unary function on all 65,536 halves, by the direct path and by the table. */
import { FLOATS } from "../reference/floats.ts";
import type { Fact } from "./fact.ts";
import { evaluate, judge, type AnyFunction, type Measured } from "./measure.ts";

/** No array this short is looked up in a table. */
export const SHORT = 2048;

const patterns = Uint16Array.from({ length: 0x10000 }, (_, bits) => bits);
const everyHalf = Array.from(new FLOATS.f16.Array(patterns.buffer), (x) => [x]);

export const takesOneHalf = (fact: Fact): boolean => "f16" in fact.bound && fact.ordinary("f16").length === 1;

/** The halves at which the two paths differ, and those of the `chosen` at which they miss the exact reference. */
export function faultsOnHalves(fn: AnyFunction, fact: Fact, chosen: (bits: number) => boolean): Measured[] {
  const byTable = evaluate(fn, fact, "f16", everyHalf);
  const faults: Measured[] = [];
  for (let first = 0; first < everyHalf.length; first += SHORT) {
    evaluate(fn, fact, "f16", everyHalf.slice(first, first + SHORT)).forEach((got, i) => {
      const bits = first + i;
      const agree = got.every((value, k) => Object.is(value, byTable[bits][k]));
      if (agree && !chosen(bits)) return;
      const measured = judge(fact, "f16", everyHalf[bits], got);
      if (!agree || !measured.withinBound) faults.push(measured);
    });
  }
  return faults;
}
