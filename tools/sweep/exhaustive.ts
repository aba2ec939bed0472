/** Runs a unary f32 function on every input, against the f64 kernel. MPFR settles the worst cases. */
import type { Fact } from "../facts/fact.ts";
import { measure, type AnyFunction, type Measured } from "../facts/measure.ts";
import { twoTo } from "../reference/floats.ts";
import { worstFirst } from "./search.ts";

const BLOCK = 0x4000;
const OVERFLOW = twoTo(128);

/** One over the f32 ULP, by the biased exponent of an f64. */
const INVERSE_ULP = Float64Array.from({ length: 2048 }, (_, biased) =>
  twoTo(23 - Math.min(Math.max(biased - 1023, -126), 127)),
);

const rounded = new Float32Array(BLOCK);

function fillPatterns(patterns: Int32Array, first: number, stride: number): void {
  for (let i = 0, pattern = first; i < BLOCK; i++, pattern = (pattern + stride) | 0) patterns[i] = pattern;
}

const sameBytes = (a: ArrayBufferView, b: ArrayBufferView): boolean =>
  Buffer.from(a.buffer).equals(Buffer.from(b.buffer));

const finite = (y: number): number => Math.min(Math.max(y, -OVERFLOW), OVERFLOW);

/** Lists the indices whose error exceeds `floor`, or that differ at all in a special value. */
function suspects(got: Float32Array, wanted: Float64Array, floor: number, found: Map<number, number>): void {
  // Most blocks are correctly rounded throughout, which a comparison of bytes shows at once.
  rounded.set(wanted);
  if (sameBytes(rounded, got)) return;
  const words = new Uint32Array(wanted.buffer);
  for (let i = 0; i < got.length; i++) {
    const y = got[i];
    const reference = wanted[i];
    if (Number.isNaN(y) && Number.isNaN(reference)) continue;
    const inverseUlp = INVERSE_ULP[(words[2 * i + 1] >>> 20) & 0x7ff];
    if (Math.abs(y - reference) * inverseUlp <= floor && y !== 0) continue;
    if (Object.is(y, Math.fround(reference))) continue;
    const error = Math.abs(finite(y) - finite(reference)) * inverseUlp;
    const isSpecial = Number.isNaN(error) || (y === 0 && Math.fround(reference) === 0);
    if (isSpecial || error > floor) found.set(i, isSpecial ? Infinity : error);
  }
}

/** With a `stride` above 1 it takes only every stride-th bit pattern. */
export function exhaustive(fn: AnyFunction, wide: AnyFunction, fact: Fact, stride: number): Measured {
  const patterns = new Int32Array(BLOCK);
  const x = new Float32Array(patterns.buffer);
  const [got, wanted] = [fn(x), wide(Float64Array.from(x))];
  const [gotParts, wantedParts] = [[got].flat(), [wanted].flat()];
  let worst = measure(fn, fact, "f32", [[0]])[0];
  const found = new Map<number, number>();

  for (let first = 0; first < twoTo(32) && worst.withinBound; first += BLOCK * stride) {
    fillPatterns(patterns, first | 0, stride);
    fn(x, got);
    wide(x, wanted);
    // The f64 kernel is good to 1e-8 of an f32 ULP, so only an error near the worst so far can be a new worst.
    found.clear();
    for (const [k, part] of gotParts.entries()) {
      if (part instanceof Float32Array)
        suspects(part, wantedParts[k], Math.max(worst.error, 0.5) - 1e-7, found);
      else if (!sameBytes(part, wantedParts[k]))
        found.set(
          part.findIndex((n: number, i: number) => n !== wantedParts[k][i]),
          Infinity,
        );
    }
    if (found.size === 0) continue;
    const leading = [...found].toSorted((a, b) => b[1] - a[1] || 0).slice(0, fact.unit ? BLOCK : 4);
    worst = [
      worst,
      ...measure(
        fn,
        fact,
        "f32",
        leading.map(([i]) => [x[i]]),
      ),
    ].toSorted(worstFirst)[0];
  }
  return worst;
}
