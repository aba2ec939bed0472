/** Checks a unary function on every code of bfloat16 or fp8, by the direct path and by the table. */
import { twoTo } from "../reference/floats.ts";
import { everyCode, type NarrowFormat } from "../reference/narrow.ts";
import { Real, real, withPrecision } from "../reference/real.ts";
import type { Exact, Fact } from "./fact.ts";
import { SHORT } from "./halves.ts";
import { loadEntry } from "./library.ts";
import type { AnyFunction } from "./measure.ts";

/** An exact value that f64 cannot tell from a tie may go either way, as j1(x) does where it is nearly x/2. */
const NEAR = [1 - twoTo(-50), 1 + twoTo(-50)];

function isRight(got: number | bigint, exact: Exact, isFraction: boolean, format: NarrowFormat): boolean {
  if (!(exact instanceof Real)) return got === exact;
  const value = exact.toNumber();
  const belowOne = format.valueOf(format.codeOf(1) - 1);
  const capped = isFraction && value > belowOne && value <= 1 ? belowOne : value;
  return NEAR.some((factor) => Object.is(format.round(capped * factor), format.valueOf(got as number)));
}

/** The values at which the two paths differ, and those of the `chosen` at which they miss MPFR. */
export async function faultsOnCodes(
  fn: AnyFunction,
  fact: Fact,
  format: NarrowFormat,
  chosen: () => boolean,
): Promise<number[]> {
  const mark = (await loadEntry("half"))[`as${format.stem}`];
  const codes = everyCode(format);
  const resultsOf = (part: Uint16Array | Uint8Array): ArrayLike<number>[] => [fn(mark(part))].flat();
  const byTable = resultsOf(new format.Bare(0x10000).map((_, i) => i));
  const faults: number[] = [];
  for (let first = 0; first < codes.length; first += SHORT) {
    const direct = resultsOf(codes.subarray(first, first + SHORT));
    for (let i = 0; i < direct[0].length; i++) {
      const x = format.valueOf(first + i);
      const meetsReference = (): boolean =>
        [fact.exact!([real(x)], "f64")]
          .flat()
          .every((exact, k) => isRight(direct[k][i], exact, fact.name === "fract" && k === 0, format));
      const agree = direct.every((results, k) => results[i] === byTable[k][first + i]);
      if (!agree || (chosen() && !withPrecision(fact.bits ?? 128, meetsReference))) faults.push(x);
    }
  }
  return faults;
}
