/** A formula's `functions` cannot travel to a worker, but their addresses can. Each entry loads only when needed. */

const ENTRIES = {
  root: () => import("../index.ts"),
  half: () => import("../half.ts"),
  fast: () => import("../fast.ts"),
  special: () => import("../special.ts"),
  stats: () => import("../stats.ts"),
  opencl: () => import("../opencl.ts"),
  cuda: () => import("../cuda.ts"),
  nvvm: () => import("../nvvm.ts"),
  kernels: () => import("../kernels.ts"),
  pair: () => import("../pair.ts"),
};

/** For each name in the text, an entry and its export. */
export type Addresses = [name: string, entry: keyof typeof ENTRIES, exported: string][];

export async function addressesOf(functions: ReadonlyMap<string, object>): Promise<Addresses> {
  const addresses: Addresses = [];
  const missing = new Map(functions);
  for (const entry of Object.keys(ENTRIES) as (keyof typeof ENTRIES)[]) {
    if (missing.size === 0) break;
    for (const [exported, value] of Object.entries(await ENTRIES[entry]()))
      for (const [name, fn] of missing)
        if (fn === value && missing.delete(name)) addresses.push([name, entry, exported]);
  }
  return addresses;
}

export async function functionsAt(addresses: Addresses): Promise<Record<string, unknown>> {
  const found = addresses.map(async ([name, entry, exported]) => [
    name,
    ((await ENTRIES[entry]()) as Record<string, unknown>)[exported],
  ]);
  return Object.fromEntries(await Promise.all(found));
}
