import { facts } from "../tools/facts/index.ts";
import { functionOf, loadEntry } from "../tools/facts/library.ts";

/**
 * Calls every function with many kinds of array, as a long-running application would have. Without this, the engine
 * would specialise the shared code for whichever function is timed first, and flatter it.
 */
export async function actLikeAnApplication(): Promise<void> {
  const [{ strided }, { toHalf }] = [await loadEntry(), await loadEntry("half")];
  for (const length of [5, 100, 5000]) {
    const ones = Array.from({ length }, () => 1);
    const arrays = [Float64Array, Float32Array, Int32Array, Int16Array, Uint8Array].map(
      (Type) => new Type(ones),
    );
    const operands = [1, ones, ...arrays, toHalf(ones), ...arrays.map((array) => strided(array, -1))];
    for (const fact of facts) {
      const f = await functionOf(fact);
      for (const operand of operands) f(...fact.ordinary("f64").map(() => operand));
    }
  }
}
