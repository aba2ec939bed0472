/** The measurements that `npm run sweep` and `npm run bench -- --save` record. */
import { readFileSync } from "node:fs";
import type { Row } from "../../bench/suite.ts";
import { CORRECTLY_ROUNDED } from "../facts/fact.ts";
import type { Finding } from "../sweep/job.ts";

export interface Timings {
  runtime: string;
  machine: string;
  length: number;
  rows: Row[];
}

const read = <T>(name: string): T => JSON.parse(readFileSync(`docs/data/${name}.json`, "utf8"));

/** By "exp f32" or "fast.exp f32". */
export const findings: Record<string, Finding | undefined> = read("accuracy");

/** stdlib's worst finite error in f64, by our name. */
export const stdlibErrors: Record<string, number | undefined> = read("stdlib-errors");

/** The first is the one that the targets refer to. */
export const timings: Timings[] = ["node", "deno", "bun"].map((runtime) => read(`speed-${runtime}`));

/** Rounded up, so that no error is understated. */
export const showError = (error: number): string => (Math.ceil(error * 1000 - 1e-6) / 1000).toString();

/** An error in the unit of its bound: ULP, or for a bound far below 1 a relative error, also rounded up. */
export function showAgainst(bound: number, error: number): string {
  if (bound >= CORRECTLY_ROUNDED) return `${showError(error)} ULP`;
  const [digits, exponent] = error.toExponential().split("e");
  return error === 0 ? "0" : Number(`${Math.ceil(10 * Number(digits)) / 10}e${exponent}`).toExponential(1);
}
