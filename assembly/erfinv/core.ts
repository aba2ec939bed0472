/**
 * erfcinv(q) on [0, 1], behind all three inverses.
 *
 * One polynomial from a table of cells gives it. The cells shrink toward the singularity at 0, eight to an octave,
 * down to 2^-12. Beyond that they go by -ln q, which is then the variable; its rounding costs half an ULP.
 *
 * q comes as x + shift. That sum only picks the cell, so erfinv(x) keeps all the bits of a small x.
 */
import { BODY_START, FIRST_TAIL_CELL, TAIL_START, erfcinvCell, erfcinvCellWide } from "../fitted/erfinv";
import { LN2 } from "../fitted/log";
import {
  Both,
  add,
  all,
  and,
  andNot,
  both,
  choose,
  ge,
  gt,
  lt,
  mul,
  ne,
  neg,
  octaveCell,
  or,
  second,
  splat,
  sub,
  vdouble,
  vlong,
} from "../lanes";
import { log2Wide, logParts, normalized } from "../log/core";

function bodyCell(q: vdouble): vlong {
  return octaveCell(q, BODY_START, 3);
}

/** The cell of any q, given -ln q. Lanes where q is not positive get the first. */
function anyCell(q: vdouble, depth: vdouble): vlong {
  const tailCell = i64x2.add(octaveCell(depth, TAIL_START, 3), i64x2.splat(FIRST_TAIL_CELL));
  return and(gt(q, 0.0), choose(lt(q, BODY_START), tailCell, bodyCell(q)));
}

function withEnds(q: vdouble, y: vdouble): vdouble {
  return choose(gt(q, 0.0), y, or(splat(Infinity), ne(q, 0.0)));
}

/** A head and a tail. */
export function erfcinvParts(x: vdouble, shift: vdouble): Both<vdouble, vdouble> {
  const q = add(x, shift);
  return all(ge(q, BODY_START)) ? erfcinvCell(bodyCell(q), x, shift) : erfcinvPartsRare(x, shift);
}

function erfcinvPartsRare(x: vdouble, shift: vdouble): Both<vdouble, vdouble> {
  const q = add(x, shift);
  const logHead = logParts(normalized(q));
  const depth = sub(neg(logHead), second());
  const inTail = lt(q, BODY_START);
  const head = erfcinvCell(anyCell(q, depth), choose(inTail, depth, x), andNot(shift, inTail));
  return both(withEnds(q, head), and(gt(q, 0.0), second()));
}

/** For f32 results. */
export function erfcinvWide(x: vdouble, shift: vdouble): vdouble {
  const q = add(x, shift);
  return all(ge(q, BODY_START)) ? erfcinvCellWide(bodyCell(q), x, shift) : erfcinvWideRare(x, shift);
}

function erfcinvWideRare(x: vdouble, shift: vdouble): vdouble {
  const q = add(x, shift);
  const depth = mul(log2Wide(q), -LN2);
  const inTail = lt(q, BODY_START);
  return withEnds(q, erfcinvCellWide(anyCell(q, depth), choose(inTail, depth, x), andNot(shift, inTail)));
}
