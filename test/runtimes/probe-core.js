// The root and fuse alone, for an AudioWorklet and for workerd.
import * as root from "lanemath";
import * as fuse from "lanemath/fuse";
import { formulaDigests, rootDigests } from "./digest.js";
import inputs from "./inputs.js";

export default function probe() {
  return { digests: { ...rootDigests(root, inputs), ...formulaDigests(fuse) } };
}
