import binaryen from "assemblyscript/binaryen";

const { SIMD128, NontrappingFPToInt, SignExt, MutableGlobals, BulkMemory, BulkMemoryOpt, RelaxedSIMD } = binaryen.Features;
export const FEATURES: number = SIMD128 | NontrappingFPToInt | SignExt | MutableGlobals | BulkMemory | BulkMemoryOpt | RelaxedSIMD;

/** The binary of a module's text form, without names, after the given Binaryen passes. */
export function assemble(text: string, passes: string[] = []): Uint8Array {
  const module = binaryen.parseText(text);
  module.setFeatures(FEATURES);
  binaryen.setDebugInfo(false);
  module.runPasses(passes);
  const bytes = module.emitBinary();
  module.dispose();
  return bytes;
}
