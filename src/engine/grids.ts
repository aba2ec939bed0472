/** For the few functions whose kernel for narrow formats depends on which one it is: see assembly/half/grid.ts. */
import type { Grid } from "./formats.ts";
import type { KernelModule, WasmFunction } from "./module.ts";
import type { Kernel } from "./routine.ts";

function kernelOnGrid(
  kernel: Kernel,
  useGrid: WasmFunction,
  { epsilon, minNormal, largest, overflow }: Grid,
): Kernel {
  const prepared =
    (run: WasmFunction): WasmFunction =>
    (a, b, c, d, e) => (useGrid(epsilon, minNormal, largest, overflow), run(a, b, c, d, e));
  return { ...kernel, loop: prepared(kernel.loop), one: prepared(kernel.one) };
}

/** For each grid, the kernel that tells its module of that grid before it runs. */
export function onGrids({ exports: { useGrid } }: KernelModule, kernel: Kernel): (grid: Grid) => Kernel {
  const kernels = new Map<Grid, Kernel>();
  return (grid) => kernels.get(grid) ?? kernels.set(grid, kernelOnGrid(kernel, useGrid, grid)).get(grid)!;
}
