// Runs inside each runtime, so it uses nothing but the language. It hashes the bits of every function's results.

const NAN = 0x7ff80000;

/** FNV-1a over every number in a result, with all NaNs as one. */
export function hash(result, state = 0x811c9dc5) {
  if (typeof result === "object") {
    const parts = Symbol.iterator in result ? result : Object.values(result);
    for (const part of parts) state = hash(part, state);
    return state;
  }
  const bits = typeof result === "bigint" ? BigInt64Array.of(result) : Float64Array.of(result);
  for (const word of Number.isNaN(result) ? [NAN] : new Uint32Array(bits.buffer))
    state = Math.imul(state ^ word, 0x01000193) >>> 0;
  return state;
}

const parse = (column) => Float64Array.from(column.split(" "), Number);

/**
 * `inputs` has, for each function and precision, hard and ordinary operands as text. Halves need `half`, and the
 * functions of another entry than the root need its name.
 */
export function rootDigests(root, inputs, half, entry) {
  const digests = {};
  for (const { name, precision, isInteger, columns, label } of inputs.filter((set) => set.entry === entry)) {
    if (precision === "f16" && !half) continue;
    const narrow = { f64: (x) => x, f32: (x) => Float32Array.from(x), f16: (x) => half.toHalf(x) }[precision];
    const operands = columns.map((column, k) => (isInteger[k] ? parse(column) : narrow(parse(column))));
    const results = [root[name](...operands)].flat();
    digests[`${name} ${precision} ${label}`] = hash(
      results.map((array) => (half && array instanceof half.HalfBits ? half.fromHalf(array) : array)),
    );
    if (precision === "f64")
      digests[`${name} numbers ${label}`] = hash(
        Array.from(operands[0], (_, i) => root[name](...operands.map((array) => array[i]))),
      );
  }
  return digests;
}

const FORMULAS = ["e = exp(x - max(x)); e / sum(e)", "x > 0 ? lgamma(x) : erfinv(sin(x)) % 0.3", "sum(x**3)"];
const ROW_FORMULAS = [
  "(x - mean(x, axis=1)) / std(x, axis=1) * clamp(x, -1, 1)",
  "[logsumexp(x, axis=0), argmax(mod(x, 3), axis=1), var(x)]",
];
export const formulaInput = (Type) =>
  Type.from({ length: 20001 }, (_, i) => ((i * 7919) % 20001) / 1000 - 10);

/** Each formula with its variables. 20,001 elements are 177 rows of 113. */
export const formulaCases = (matrix, x) => [
  ...FORMULAS.map((text) => [text, { x }]),
  ...ROW_FORMULAS.map((text) => [text, { x: matrix(x, 113) }]),
];

export function formulaDigests({ fuse, matrix }) {
  return Object.fromEntries(
    [Float64Array, Float32Array].flatMap((Type) =>
      formulaCases(matrix, formulaInput(Type)).map(([text, variables]) => [
        `${text} ${Type.name}`,
        hash(fuse(text)(variables)),
      ]),
    ),
  );
}

/** Calls every export with the first list of hard operands that it takes. One that takes none is marked null. */
export function entryDigests(entry, exports, half, inputs) {
  const doubles = inputs
    .filter(({ name }) => name === "fma")
    .filter(({ label }) => label === "hard")
    .map(({ columns }) => columns.map((column) => parse(column).subarray(0, 1000)));
  const [x, y, z] = [0, 1, 2].map((k) => Float64Array.from(doubles.flatMap((columns) => [...columns[k]])));
  const n = Int32Array.from(x, (_, i) => i % 23);
  const bits = Uint16Array.from(x, (_, i) => i * 21);
  const words = Uint32Array.from(x, (_, i) => i * 715827);
  const lists = [
    [x],
    [words],
    [bits],
    [Uint8Array.from(bits)],
    [x, y],
    [x, n],
    [n, x],
    [words, words.toReversed()],
    [x, y, z],
    [words, words.toReversed(), bits],
    [x, y, z, x.toReversed()],
    [3, x],
    [""],
  ];
  const digestOf = (f) => {
    for (const operands of lists) {
      try {
        const result = f(...operands);
        return hash(result instanceof half.HalfBits ? half.fromHalf(result) : result);
      } catch (error) {
        if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
      }
    }
    return null;
  };
  return Object.fromEntries(Object.entries(exports).map(([name, f]) => [`${entry}/${name}`, digestOf(f)]));
}
