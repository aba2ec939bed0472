/** The types of OpenCL's functions of reduced accuracy. All compute in f32, and give halves for halves. */
import type { Floats } from "../../engine/fixed-types.ts";
import type { ArrayOperand, Into, MaybeInto, Operand, Output, Result, Wider } from "../../engine/types.ts";

type AtMostSingle<R> = R extends Float64Array ? Floats : R;

/** A function of one operand that computes in f32. */
export interface ReducedUnary {
  <Out extends Output>(x: ArrayOperand, out: Into<Out>): Out;
  <X extends Operand, Out extends Output = never>(
    x: X,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | AtMostSingle<Result<X>>;
  /** As a callback of `map`. */
  (x: number, index: number): number;
}

/** A function of two operands that computes in f32. */
export interface ReducedBinary {
  <Out extends Output>(x: Operand, y: Operand, out: Into<Out>): Out;
  <X extends Operand, Y extends Operand, Out extends Output = never>(
    x: X,
    y: Y,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | AtMostSingle<Wider<Result<X>, Result<Y>>>;
}
