/** Plots a formula and its f32 error, and times it against Math. */
import * as Plot from "@observablehq/plot";
import { fuse } from "../src/fuse.ts";
import { ROOT_FUNCTIONS } from "../src/fuse/language/names.ts";
import { loopWithMath, NotInMath, type Loop } from "./with-math.ts";

const PLOTTED = 2000;
const TIMED = 65536;
const TIMING_MS = 150;

/** Where the default range would show little. */
const RANGES: [names: RegExp, from: number, to: number][] = [
  [/^(asin|acos)(pi)?$|^atanh$|^erfinv$/, -1, 1],
  [/^normcdfinv$/, 0, 1],
  [/^erfcinv$/, 0, 2],
  [/^[jy][01]$/, 0, 30],
  [/^log(2|10|b)?$|sqrt$|^acosh$/, 0, 10],
  [/./, -5, 5],
];

const element = <T extends HTMLElement>(selector: string): T => document.querySelector<T>(selector)!;
const [formula, from, to] = ["#formula", "#from", "#to"].map(element<HTMLInputElement>);
const choice = element<HTMLSelectElement>("#function");
const times = element<HTMLTableElement>("#times");

/** In ULP of the f32 result, with its sign. */
const errorOf = fuse<Float64Array>("(narrow - wide) / exp2(max(logb(wide), -126) - 23)");

const along = (fraction: number): number =>
  from.valueAsNumber + (to.valueAsNumber - from.valueAsNumber) * fraction;

/** Leaves out the few values next to a pole, which would flatten the rest. */
function visibleRange(values: Float64Array): [number, number] | undefined {
  const sorted = values.filter(Number.isFinite).sort();
  const [least, low, high, most] = [0, 0.02, 0.98, 1].map(
    (share) => sorted[Math.round(share * (sorted.length - 1))],
  );
  const margin = high - low;
  return margin > 0 ? [Math.max(least, low - margin), Math.min(most, high + margin)] : undefined;
}

function draw(): void {
  if (!(from.valueAsNumber < to.valueAsNumber)) throw new RangeError("From must be a number below To.");
  const f = fuse<Float64Array | number>(formula.value);
  const floats = Float32Array.from({ length: PLOTTED }, (_, i) => along(i / (PLOTTED - 1)));
  const x = Float64Array.from(floats);
  const wide = f({ x });
  if (typeof wide === "number")
    throw new TypeError(`This formula gives one number, ${wide}. A plot needs a value for each x.`);
  const errors = errorOf({ narrow: f({ x: floats }), wide });
  const worst = errors.filter(Number.isFinite).reduce((most, error) => Math.max(most, Math.abs(error)), 0);

  const domain = visibleRange(wide);
  const frame = {
    width: 960,
    marginLeft: 56,
    marginTop: 30,
    marginBottom: 40,
    insetTop: 2,
    insetBottom: 2,
    grid: true,
    style: { fontSize: "12px" },
    x: { label: "x" },
  };
  // A jump from beyond one edge to beyond the other is a pole, and gets no line.
  const isPole = (i: number): boolean =>
    domain !== undefined && Math.abs(wide[i] - wide[i - 1]) > domain[1] - domain[0];
  const line = Plot.line(x, {
    x,
    y: wide.map((y, i) => (isPole(i) ? NaN : y)),
    stroke: "#2f74d0",
    strokeWidth: 2,
    clip: true,
  });
  element("#value").replaceChildren(
    Plot.plot({ ...frame, height: 300, y: { domain, nice: true, tickFormat: "~g" }, marks: [line] }),
  );
  const reach = Math.max(worst, 1);
  const dots = Plot.dot(x, { x, y: errors, r: 1.2, fill: "#d9772b" });
  element("#error").replaceChildren(
    Plot.plot({
      ...frame,
      height: 220,
      y: { label: "ULP", domain: [-reach, reach], nice: true },
      marks: [dots],
    }),
  );
  element("#worst").textContent = `worst of ${PLOTTED} points: ${worst.toPrecision(3)} ULP`;
}

/** Browsers blur their clocks, so this takes the mean of many runs, after as many to warm up. */
function nanoseconds(loop: Loop, x: Float32Array | Float64Array): number {
  const out = x.slice();
  let mean = 0;
  for (let round = 0; round < 2; round++) {
    const start = performance.now();
    for (let runs = 1; performance.now() - start < TIMING_MS; runs++) {
      loop(x, out);
      mean = (performance.now() - start) / runs;
    }
  }
  return (1e6 * mean) / x.length;
}

function time(): void {
  const f = fuse(formula.value);
  times.tBodies[0].replaceChildren();
  for (const [label, Type] of [
    ["f32", Float32Array],
    ["f64", Float64Array],
  ] as const) {
    const x = new Type(TIMED).map(() => along(Math.random()));
    const ours = nanoseconds((input, out) => f({ x: input }, out), x);
    let comparison: string[];
    try {
      const theirs = nanoseconds(loopWithMath(formula.value), x);
      comparison = [theirs.toFixed(2), `${(theirs / ours).toFixed(1)}×`];
    } catch (error) {
      if (!(error instanceof NotInMath)) throw error;
      comparison = [error.message, ""];
    }
    const row = times.tBodies[0].insertRow();
    for (const text of [label, ours.toFixed(2), ...comparison]) row.insertCell().textContent = text;
  }
  times.hidden = false;
}

function showingErrors(action: () => void): void {
  try {
    action();
    element("#message").textContent = "";
  } catch (error) {
    element("#message").textContent = (error as Error).message;
  }
}

function update(): void {
  choice.value = /^(\w+)\(x\)$/.exec(formula.value)?.[1] ?? "";
  times.hidden = true;
  times.tBodies[0].replaceChildren();
  showingErrors(draw);
}

function choose(name: string): void {
  formula.value = `${name}(x)`;
  [, from.valueAsNumber, to.valueAsNumber] = RANGES.find(([names]) => names.test(name))!;
  update();
}

const unary = [...ROOT_FUNCTIONS].filter(
  ([
    ,
    {
      kernels: [{ operands, results }],
    },
  ]) => operands.length === 1 && results.length === 1 && results[0].format.kind === "float",
);
choice.append(
  ...unary
    .map(([name]) => name)
    .sort()
    .map((name) => new Option(name)),
);
choice.addEventListener("change", () => choose(choice.value));
for (const input of [formula, from, to]) input.addEventListener("input", update);
element("#time").addEventListener("click", () => showingErrors(time));
choose("j0");
