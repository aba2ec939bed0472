/** Looks up a formula's variables. */
import { describe } from "../engine/arrays.ts";
import type { Port } from "../engine/routine.ts";
import { CONSTANTS } from "./language/names.ts";
import { putNumber, type Cells } from "./numbers.ts";

export type Variables = Record<string, unknown>;

/** For a name whose value is undefined, or is a function such as `constructor`, which every object inherits. */
function fallBack(variables: Variables, name: string, value: unknown, caller: string): unknown {
  const isPresent = name in Object.prototype ? Object.hasOwn(variables, name) : name in variables;
  if (isPresent && value !== undefined) return value;
  if (!isPresent && CONSTANTS.has(name)) return CONSTANTS.get(name);
  throw new TypeError(
    `${caller}: the formula needs the variable ${name}, which is ${isPresent ? "undefined" : "missing"}`,
  );
}

export function checkVariables(variables: unknown, caller: string): asserts variables is Variables {
  if (
    typeof variables === "object" &&
    variables !== null &&
    !Array.isArray(variables) &&
    !ArrayBuffer.isView(variables)
  )
    return;
  throw new TypeError(
    `${caller}: the variables must be an object such as { x, y }, got ${describe(variables)}`,
  );
}

/** Reads each variable. Getters may call the library, so this comes before anything is put in wasm memory. */
export function readVariables(
  variables: Variables,
  ports: readonly Port[],
  values: unknown[],
  caller: string,
): void {
  for (let k = 0; k < ports.length; k++) {
    const { name } = ports[k];
    const value = variables[name];
    const isDoubtful = value === undefined || typeof value === "function" || name === "__proto__";
    values[k] = isDoubtful ? fallBack(variables, name, value, caller) : value;
  }
}

/** The names that have a line of `readNumber` to themselves, by its index. */
const sites: string[] = [];
const SITE_COUNT = 8;

export function siteFor(name: string): number {
  if (!sites.includes(name) && sites.length < SITE_COUNT) sites.push(name);
  return sites.indexOf(name);
}

export interface NumberVariable extends Cells {
  readonly name: string;
  readonly site: number;
}

/**
 * Puts a variable into its cells, or returns false if it is not a number.
 *
 * At a place in the code that has seen several names, V8 looks the name up and boxes a fraction anew, which is
 * garbage that an audio thread should not make. So the first few names each get a place of their own.
 */
// prettier-ignore
export function readNumber(variables: Variables, variable: NumberVariable): boolean {
  const { name } = variable;
  switch (variable.site) {
    case 0: return putNumber(variables[name], variable);
    case 1: return putNumber(variables[name], variable);
    case 2: return putNumber(variables[name], variable);
    case 3: return putNumber(variables[name], variable);
    case 4: return putNumber(variables[name], variable);
    case 5: return putNumber(variables[name], variable);
    case 6: return putNumber(variables[name], variable);
    case 7: return putNumber(variables[name], variable);
    default: return putNumber(variables[name], variable);
  }
}
