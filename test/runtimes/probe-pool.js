// The pool, on copied arrays and, where there are any, on shared ones.
import { fuse, matrix } from "lanemath/fuse";
import { erf } from "lanemath";
import { __nv_erf } from "lanemath/cuda";
import { createPool } from "lanemath/parallel";
import { formulaCases, formulaInput, hash } from "./digest.js";

export default async function probe() {
  const pool = await createPool({ threads: 2 });
  const digests = {};
  for (const Type of [Float64Array, Float32Array]) {
    let x = formulaInput(Type);
    if (Type === Float32Array && globalThis.SharedArrayBuffer)
      x = Object.assign(new Type(new SharedArrayBuffer(x.byteLength)), x);
    for (const [text, variables] of formulaCases(matrix, x))
      digests[`${text} ${Type.name}`] = hash(await pool.run(text, variables));
  }
  const x = formulaInput(Float64Array);
  if (hash(await pool.run(fuse("f(x)", { functions: { f: __nv_erf } }), { x })) !== hash(erf(x)))
    throw new Error("a function from another entry gave other bits");
  // The pool stays open, which must not keep the process alive.
  return { digests };
}
