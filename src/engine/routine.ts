/** What the engine knows of a public function: its kernels, and what each takes and gives. */
import { F64, FORMATS, HALF_GRID, type Format, type Grid } from "./formats.ts";
import { TILE_BYTES } from "./memory.ts";
import type { KernelModule, WasmFunction } from "./module.ts";
import type { copyRegion } from "./transfer.ts";

/** One operand or result of a kernel. */
export interface Port {
  readonly name: string;
  readonly format: Format;
  /** The integers that an operand may be. */
  readonly min: number | bigint;
  readonly max: number | bigint;
  /** Whether it is a result that stays below 1 in size, however narrow its `out`. */
  readonly isFraction: boolean;
  /** How its elements move to or from a tile, if not by `copyRegion`. */
  readonly copy?: typeof copyRegion;
}

export const floatPort = (name: string, format: Format = F64): Port => ({
  name,
  format,
  min: 0,
  max: 0,
  isFraction: false,
});

export interface Kernel {
  readonly loop: WasmFunction;
  readonly one: WasmFunction;
  readonly operands: readonly Port[];
  readonly results: readonly Port[];
  /** The elements in one tile. */
  readonly tileLength: number;
  /** Quicker loops with the same bits, for when the last operand is one of these numbers. */
  readonly shortcuts?: ReadonlyMap<unknown, WasmFunction>;
}

/** Ordered by width. Numbers count as NONE, and every narrow format as HALF. */
export const Precision = { NONE: 0, HALF: 1, SINGLE: 2, DOUBLE: 3 } as const;

/** Calls that a function refuses, because they would give a wrong result in silence. Each text names the cure. */
export interface Refusals {
  /** A second number, which means something in another library: the base in `log(8, 2)`. */
  readonly secondNumber?: string;
  /** A third argument that is neither `{ out }` nor one of the two operands, as in `hypot(xs, ys, zs)`. */
  readonly thirdOperand?: string;
  /** An `out` narrower than the result, which would round a directed result to nearest. */
  readonly narrowerOut?: string;
}

export interface Options {
  /** The name in error messages, if not the kernel's. */
  readonly name?: string;
  /** Integer operands lie within ±limit. With Infinity any integer will do, and is clamped to the kernel's. */
  readonly limit?: number;
  /** The narrowest array sets the precision, not the widest. */
  readonly narrowest?: boolean;
  /** The first result stays below 1 in size. */
  readonly fraction?: boolean;
  /** That of grids.ts, if the kernel for narrow formats depends on which one it is. */
  readonly onGrids?: (module: KernelModule, kernel: Kernel) => (grid: Grid) => Kernel;
  readonly refuses?: Refusals;
  /** The f64 kernels behind `Kernel.shortcuts`, each with its number. Those for f32 have an "f" after the name. */
  readonly shortcuts?: Readonly<Record<string, number>>;
}

export interface Routine {
  readonly name: string;
  /** The kernel for each Precision. That for halves takes them as f64. A fixed type has one kernel four times. */
  readonly kernels: readonly Kernel[];
  /** If the kernel for narrow formats depends on which one it is: that for each. `kernels` has binary16's. */
  readonly onGrid?: (grid: Grid) => Kernel;
  readonly narrowest: boolean;
  /** Whether halves give halves. If not, a result has its kernel's format. */
  readonly keepsHalves: boolean;
  readonly refuses: Refusals | undefined;
}

type Shape = Pick<Kernel, "operands" | "results" | "tileLength">;

function readSignature(signature: string, { limit, fraction }: Options): Shape {
  const [operands, results] = signature.split(">").map((list) => list.split(" "));
  const port = (portName: string, format: Format, isFraction = false): Port => ({
    name: portName,
    format,
    min: limit === undefined ? format.min : -limit,
    max: limit ?? format.max,
    isFraction,
  });
  return {
    tileLength: TILE_BYTES / (operands.some((text) => text.endsWith("64")) ? 8 : 4),
    operands: operands.map((text) => text.split(":")).map(([label, format]) => port(label, FORMATS[format])),
    results: results.map((format, k) =>
      port(results.length > 1 ? `out[${k}]` : "out", FORMATS[format], fraction && k === 0),
    ),
  };
}

/** Hundreds of kernels share a few signatures, and reading each once shortens start-up. */
const shapes: Record<string, Shape | undefined> = {};

/** A kernel's loop: the one written by hand, if it has one, or else the build's. */
export const loopOf = (exports: KernelModule["exports"], name: string): WasmFunction =>
  exports[`${name}_tile`] ?? exports[name];

export function kernelOf(
  { signatures, exports }: KernelModule,
  stem: string,
  options: Options = {},
  suffix = "",
): Kernel {
  const name = stem + suffix;
  const signature = signatures[name];
  const { operands, results, tileLength } =
    options.limit === undefined && !options.fraction
      ? (shapes[signature] ??= readSignature(signature, options))
      : readSignature(signature, options);
  const shortcuts =
    options.shortcuts &&
    new Map(Object.entries(options.shortcuts).map(([quick, last]) => [last, exports[quick + suffix]]));
  return {
    loop: loopOf(exports, name),
    one: exports[`${name}_one`],
    tileLength,
    operands,
    results,
    shortcuts,
  };
}

/** `name` is the f64 kernel, `name` + "f" the f32 one, and `name` + "h" that for halves, if they need their own. */
export function overloadedRoutine(module: KernelModule, name: string, options: Options): Routine {
  const double = kernelOf(module, name, options);
  const single = kernelOf(module, name, options, "f");
  const half = `${name}h` in module.signatures ? kernelOf(module, name, options, "h") : double;
  const onGrid = options.onGrids?.(module, half);
  return {
    name: options.name ?? name,
    kernels: [double, onGrid?.(HALF_GRID) ?? half, single, double],
    onGrid,
    narrowest: options.narrowest ?? false,
    // A result that stays f64 for f32 operands is a count, whatever the operands.
    keepsHalves: single.results[0].format.bytes === 4,
    refuses: options.refuses,
  };
}

export function fixedRoutine(kernel: Kernel, name: string, refuses?: Refusals, keepsHalves = false): Routine {
  return { name, kernels: [kernel, kernel, kernel, kernel], narrowest: false, keepsHalves, refuses };
}
