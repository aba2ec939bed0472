/** Writes build/kernels/ready-made.ts: a loop for each instruction of formulas, by the emitter that compiles them. */
import { writeFileSync } from "node:fs";
import { encodeReadyMade } from "../src/fuse/code/loop.ts";

writeFileSync(
  "build/kernels/ready-made.ts",
  `import { instantiate, type Signatures } from "../../src/engine/module.ts";

export default /*#__PURE__*/ instantiate<Signatures>({}, { code: /*#__PURE__*/ Uint8Array.fromHex("${encodeReadyMade().toHex()}"), tables: [] });
`,
);
