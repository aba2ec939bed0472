// Every synchronous entry point, as a consumer imports it.
import * as root from "lanemath";
import * as cuda from "lanemath/cuda";
import * as fast from "lanemath/fast";
import * as fuse from "lanemath/fuse";
import * as half from "lanemath/half";
import * as kernels from "lanemath/kernels";
import * as nvvm from "lanemath/nvvm";
import * as opencl from "lanemath/opencl";
import * as pair from "lanemath/pair";
import * as special from "lanemath/special";
import * as stats from "lanemath/stats";
import { entryDigests, formulaDigests, rootDigests } from "./digest.js";
import inputs from "./inputs.js";

/** The fast tier may differ between engines, so it is held to its bound against the f64 kernels. */
function fastFaults() {
  const x = Float32Array.from({ length: 5000 }, (_, i) => (i + 1) / 400);
  const unary = Object.keys(fast).filter((name) => name in root && name !== "powr" && name !== "sincos");
  return unary.filter((name) =>
    root.ulpDistance(fast[name](x), root[name](Float64Array.from(x))).some((steps) => steps > 4),
  );
}

export default function probe() {
  const entries = Object.entries({ cuda, fast, half, kernels, nvvm, opencl, pair });
  const others = entries.map(([name, exports]) => entryDigests(name, exports, half, inputs));
  const byFacts = Object.entries({ special, stats }).map(([name, exports]) =>
    rootDigests(exports, inputs, half, name),
  );
  return {
    digests: Object.assign(rootDigests(root, inputs, half), formulaDigests(fuse), ...others, ...byFacts),
    fastFaults: fastFaults(),
  };
}
