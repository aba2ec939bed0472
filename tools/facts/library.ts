import type { Fact } from "./fact.ts";
import type { AnyFunction } from "./measure.ts";

/** An entry point of the built package. */
export function loadEntry(entry = "index"): Promise<Record<string, AnyFunction>> {
  return import(new URL(`../../build/dist/${entry}.js`, import.meta.url).href);
}

export const functionOf = async ({ entry, name }: Fact): Promise<AnyFunction> =>
  (await loadEntry(entry))[name];
