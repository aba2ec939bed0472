import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { fromOrdinal, ordinal, stepFrom, type Precision } from "./floats.ts";

/** Seeded draws. They use exact operations only, so a seed gives the same inputs on every engine. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    this.generator.jump(); // The first outputs of a small seed are poorly mixed.
  }

  uniform(from = 0, to = 1): number {
    return from + (to - from) * uniformFloat64(this.generator);
  }

  /** Both ends included. */
  integer(from: number, to: number): number {
    return from + Math.floor(this.uniform(0, to - from + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.integer(0, choices.length - 1)];
  }

  sign(): number {
    return this.pick([-1, 1]);
  }

  /** An integer in [0, limit), for a limit of up to 2^64. */
  below(limit: bigint): bigint {
    const wide = (BigInt(this.integer(0, 0xffffffffffff)) << 48n) | BigInt(this.integer(0, 0xffffffffffff));
    return wide % limit;
  }

  /** Every value of the format between the two is as likely, which is about log-uniform. */
  pattern(from: number, to: number, precision: Precision): number {
    const low = ordinal(from, precision);
    return fromOrdinal(low + this.below(ordinal(to, precision) - low + 1n), precision);
  }

  /** A neighbour of x: within 4 steps half of the time, and otherwise at any scale up to 2^reach steps. */
  near(x: number, precision: Precision, reach: number): number {
    const bits = this.uniform() < 0.5 ? 2 : this.integer(3, reach);
    return stepFrom(x, BigInt(this.sign()) * this.below((1n << BigInt(bits)) + 1n), precision);
  }
}
