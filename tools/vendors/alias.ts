/** A vendor's name for something that the library has already. */
import type { Refusals } from "../../src/engine/routine.ts";

/** An export of a file of src/, or a kernel of a family. */
export type Source = { file: string; name: string } | { family: string; kernel: string };

export interface Alias {
  name: string;
  of: Source;
  /** The function of src/vendors/retype.ts that adapts an export. Without one, the export itself gets the name. */
  adapter?: "renamed" | "inDouble" | "inSingle" | "inSingleOrHalf" | "onHalfBits";
  doc?: string;
  /** For a kernel. An export brings its own. */
  refuses?: Refusals;
  /** For a kernel that sees its operands as bits: see src/vendors/bits.ts. */
  isOnBits?: boolean;
}

export const words = (text: string): string[] => text.trim().split(/\s+/);
