// The pool, on copied arrays and, where there are any, on shared ones.
import { createPool } from "lanemath/parallel";
import { formulaInput, FORMULAS, hash } from "./digest.js";

export default async function probe() {
  const pool = await createPool({ threads: 2 });
  const digests = {};
  for (const Type of [Float64Array, Float32Array]) {
    let x = formulaInput(Type);
    if (Type === Float32Array && globalThis.SharedArrayBuffer)
      x = Object.assign(new Type(new SharedArrayBuffer(x.byteLength)), x);
    for (const text of FORMULAS) digests[`${text} ${Type.name}`] = hash(await pool.run(text, { x }));
  }
  // The pool stays open, which must not keep the process alive.
  return { digests };
}
