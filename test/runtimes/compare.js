import { expect, inject } from "vitest";

/** The names built on the fast tier, whose last bits may differ between engines. */
const FAST =
  /^fast\/|^opencl\/(native_|half_(?!sin|cos|tan|powr))|^cuda\/__(nv_fast_)?(exp|exp10|log|log2|log10|sin|cos|sincos|tan|tanh|pow)f$/;

/** The digests must number at least `least`, and be those of the Node that runs the tests. */
export function expectSameBits({ digests, fastFaults = [] }, least) {
  const reference = inject("reference");
  expect(Object.keys(digests).length).toBeGreaterThanOrEqual(least);
  expect(Object.keys(digests).filter((key) => digests[key] !== reference[key] && !FAST.test(key))).toEqual(
    [],
  );
  expect(fastFaults).toEqual([]);
}

/** How many digests each probe gives at least. */
export const COUNTS = { every: Object.keys(inject("reference")).length, core: 300, pool: 10 };
