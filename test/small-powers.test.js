import { describe, expect, test } from "vitest";
import { mul, pow } from "lanemath";
import * as cuda from "lanemath/cuda";
import { fuse } from "lanemath/fuse";
import * as opencl from "lanemath/opencl";
import { SMALL_EXPONENTS } from "../tools/facts/families/pow.ts";
import { selectFacts } from "../tools/facts/index.ts";
import { hardInputs } from "../tools/facts/inputs.ts";
import { judge } from "../tools/facts/measure.ts";
import { FLOATS } from "../tools/reference/floats.ts";
import { Random } from "../tools/reference/random.ts";

const [fact] = selectFacts(["pow"]);

describe.each(["f64", "f32", "f16"])("a small power in %s", (precision) => {
  const random = new Random(3);
  const xs = FLOATS[precision].Array.from(hardInputs(fact, precision, 4000, random), ([x]) => x);
  const differing = (wanted, got) => [...xs].filter((_, i) => !Object.is(wanted[i], got[i])).slice(0, 4);

  test.each(SMALL_EXPONENTS)("holds its bound with the number %d as exponent", (y) => {
    const powers = pow(xs, y);
    expect([...xs].filter((x, i) => !judge(fact, precision, [x, y], [powers[i]]).withinBound)).toEqual([]);
  });

  test.each(SMALL_EXPONENTS)("has the same bits however the exponent %d is given", (y) => {
    const wanted = pow(xs, y);
    const mixed = xs.map(() => random.pick([y, y, random.pick(SMALL_EXPONENTS), random.uniform(-9, 9)]));
    const routes = [
      pow(
        xs,
        xs.map(() => y),
      ),
      pow(xs, mixed).map((power, i) => (mixed[i] === y ? power : wanted[i])),
      xs.map((_, i) => pow(xs.subarray(i, i + 1), y)[0]),
      opencl.pow(xs, y),
      fuse(`x ** (${y})`)({ x: xs }),
    ];
    if (precision === "f64") routes.push(xs.map((x) => pow(x, y)));
    if (precision === "f32") routes.push(cuda.powf(xs, y));
    expect(routes.flatMap((got) => differing(wanted, got))).toEqual([]);
  });

  test("squares as a product does", () => expect(differing(mul(xs, xs), pow(xs, 2))).toEqual([]));
});
