/** Arbitrary-precision reals over MPFR, for references and for fitting. */
import { init } from "gmp-wasm";

const { binding: mpfr } = await init();
const NEAREST = 0;

export type Numeric = Real | number | bigint;
type Call = (...args: number[]) => number;
type Named<Key> = Key extends `mpfr_${infer Name}` ? Name : never;
type MpfrName = Named<keyof typeof mpfr>;

const pool: { address: number; bits: number }[] = [];
let used = 0;
let precision = 0;

/**
 * Runs `work` with results of `bits` bits, and then reclaims every Real that it made. If it returns a Real, that
 * one is kept for the enclosing scope.
 */
export function withPrecision<T>(bits: number, work: () => T): T {
  const [outerUsed, outerPrecision] = [used, precision];
  precision = bits;
  let result: T;
  let innerUsed: number;
  try {
    result = work();
    innerUsed = used;
  } finally {
    [used, precision] = [outerUsed, outerPrecision];
  }
  if (result instanceof Real) {
    let index = used;
    while (index < innerUsed && pool[index].address !== result.address) index++;
    if (index < innerUsed) {
      [pool[used], pool[index]] = [pool[index], pool[used]];
      used++;
    }
  }
  return result;
}

/** The same, with `extra` bits more than the enclosing scope. */
export const scoped = <T>(work: () => T, extra = 0): T => withPrecision(precision + extra, work);

/** The precision of the current scope, in bits. */
export const workingBits = (): number => precision;

function allocate(): Real {
  if (precision === 0) throw new Error("Reals live inside withPrecision()");
  if (used === pool.length) {
    pool.push({ address: mpfr.mpfr_t(), bits: precision });
    mpfr.mpfr_init2(pool[used].address, precision);
  }
  const slot = pool[used++];
  if (slot.bits !== precision) mpfr.mpfr_set_prec(slot.address, (slot.bits = precision));
  return new Real(slot.address);
}

/** Calls `mpfr_<name>(result, ...args, rounding)`. Reals pass as such, and numbers as C integers or doubles. */
export function call(name: MpfrName, ...args: (Real | number)[]): Real {
  const result = allocate();
  const raw = args.map((arg) => (arg instanceof Real ? arg.address : arg));
  (mpfr[`mpfr_${name}`] as Call)(result.address, ...raw, NEAREST);
  return result;
}

export function real(value: Numeric): Real {
  if (value instanceof Real) return value;
  if (typeof value === "number") return call("set_d", value);
  const high = value >> 32n;
  return high === 0n || high === -1n
    ? real(Number(value))
    : real(high)
        .scale(32)
        .add(Number(value & 0xffffffffn));
}

export const pi = (): Real => call("const_pi");

const signAddress = mpfr.malloc(4);

export class Real {
  readonly address: number;

  constructor(address: number) {
    this.address = address;
  }

  add(other: Numeric): Real {
    return call("add", this, real(other));
  }
  sub(other: Numeric): Real {
    return call("sub", this, real(other));
  }
  mul(other: Numeric): Real {
    return call("mul", this, real(other));
  }
  div(other: Numeric): Real {
    return call("div", this, real(other));
  }
  pow(other: Numeric): Real {
    return call("pow", this, real(other));
  }
  /** Times 2^exponent. */
  scale(exponent: number): Real {
    return call("mul_2si", this, exponent);
  }
  inverse(): Real {
    return call("si_div", 1, this);
  }
  neg(): Real {
    return call("neg", this);
  }
  abs(): Real {
    return call("abs", this);
  }
  sqr(): Real {
    return call("sqr", this);
  }
  sqrt(): Real {
    return call("sqrt", this);
  }
  exp(): Real {
    return call("exp", this);
  }
  log(): Real {
    return call("log", this);
  }
  /** ln |Γ(x)| */
  lgamma(): Real {
    return call("lgamma", signAddress, this);
  }

  lt(other: Numeric): boolean {
    return mpfr.mpfr_less_p(this.address, real(other).address) !== 0;
  }
  gt(other: Numeric): boolean {
    return real(other).lt(this);
  }
  eq(other: Numeric): boolean {
    return mpfr.mpfr_equal_p(this.address, real(other).address) !== 0;
  }
  /** Finite and not zero. */
  isRegular(): boolean {
    return mpfr.mpfr_regular_p(this.address) !== 0;
  }
  /** floor(log2 |x|), for a regular value. */
  exponent(): number {
    return mpfr.mpfr_get_exp(this.address) - 1;
  }

  /** The nearest multiple of 2^exponent, ties to even. */
  roundToMultiple(exponent: number): Real {
    return call("rint", this.scale(-exponent)).scale(exponent);
  }
  /** The nearest value of `bits` significant bits. */
  roundToBits(bits: number): Real {
    return this.isRegular() ? this.roundToMultiple(this.exponent() + 1 - bits) : this;
  }
  /** The nearest f64. */
  toNumber(): number {
    return mpfr.mpfr_get_d(this.address, NEAREST);
  }
}
