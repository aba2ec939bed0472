/**
 * erfcinv(q) on [0, 1], behind all three inverses.
 *
 * One polynomial from a table of cells gives it. The cells shrink toward the singularity at 0, eight to an octave.
 * In the far tail they go by -ln q, which is then the variable; its rounding costs half an ULP.
 *
 * q comes as x + shift. That sum only picks the cell, so erfinv(x) keeps all the bits of a small x.
 */
// prettier-ignore
import {
  BODY_START, BODY_STARTF, TAIL_START, TAIL_STARTF, erfcinvCell, erfcinvCellWide,
} from "../fitted/erfinv";
import { LN2 } from "../fitted/log";
// prettier-ignore
import {
  add, all, and, andNot, choose, ge, gt, lt, mul, ne, neg, octaveCell, or, splat, sub, vdouble, vlong,
} from "../lanes";
import { log2Wide, logParts, normalized } from "../log/core";

/** The cell of any q, given -ln q. Lanes where q is not positive get the first. */
function anyCell(q: vdouble, depth: vdouble, bodyStart: f64, tailStart: f64): vlong {
  const bodyCells = i64x2.add(octaveCell(splat(1.0), bodyStart, 3), i64x2.splat(1));
  const tailCell = i64x2.add(octaveCell(depth, tailStart, 3), bodyCells);
  return and(gt(q, 0.0), choose(lt(q, bodyStart), tailCell, octaveCell(q, bodyStart, 3)));
}

/** y where q is positive, Infinity at 0, and NaN elsewhere. */
function withEnds(q: vdouble, y: vdouble): vdouble {
  return choose(gt(q, 0.0), y, or(splat(Infinity), ne(q, 0.0)));
}

function depthOf(q: vdouble): vdouble {
  const [head, tail] = logParts(normalized(q));
  return sub(neg(head), tail);
}

/** A head and a tail. */
export function erfcinvParts(x: vdouble, shift: vdouble): [vdouble, vdouble] {
  const q = add(x, shift);
  const isOrdinary = all(ge(q, BODY_START));
  let cell = octaveCell(q, BODY_START, 3);
  if (!isOrdinary) {
    const depth = depthOf(q);
    cell = anyCell(q, depth, BODY_START, TAIL_START);
    x = choose(lt(q, BODY_START), depth, x);
    shift = andNot(shift, lt(q, BODY_START));
  }
  const [head, tail] = erfcinvCell(cell, x, shift);
  if (isOrdinary || all(gt(q, 0.0))) return [head, tail];
  return [withEnds(q, head), and(gt(q, 0.0), tail)];
}

/** For f32 results. The body reaches to the last f32 below 1, so erfinv stays in it. */
export function erfcinvWide(x: vdouble, shift: vdouble): vdouble {
  const q = add(x, shift);
  return all(ge(q, BODY_STARTF))
    ? erfcinvCellWide(octaveCell(q, BODY_STARTF, 3), x, shift)
    : erfcinvWideRare(x, shift);
}

/** @noinline */
function erfcinvWideRare(x: vdouble, shift: vdouble): vdouble {
  const q = add(x, shift);
  const depth = mul(log2Wide(q), -LN2);
  const inTail = lt(q, BODY_STARTF);
  const cell = anyCell(q, depth, BODY_STARTF, TAIL_STARTF);
  return withEnds(q, erfcinvCellWide(cell, choose(inTail, depth, x), andNot(shift, inTail)));
}
