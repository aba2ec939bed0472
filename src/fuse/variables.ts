/** Looks up a formula's variables. */
import { describe } from "../engine/arrays.ts";
import type { Port } from "../engine/routine.ts";
import { CONSTANTS } from "./language/names.ts";

type Variables = Record<string, unknown>;

/** For a name whose value is undefined, or is a function such as `constructor`, which every object inherits. */
function fallBack(variables: Variables, name: string, value: unknown, caller: string): unknown {
  const isPresent = name in Object.prototype ? Object.hasOwn(variables, name) : name in variables;
  if (isPresent && value !== undefined) return value;
  if (!isPresent && CONSTANTS.has(name)) return CONSTANTS.get(name);
  throw new TypeError(
    `${caller}: the formula needs the variable ${name}, which is ${isPresent ? "undefined" : "missing"}`,
  );
}

/** Reads each variable once. Getters may call the library, so this comes before anything is put in wasm memory. */
export function readVariables(
  variables: unknown,
  ports: readonly Port[],
  values: unknown[],
  caller: string,
): void {
  if (
    typeof variables !== "object" ||
    variables === null ||
    Array.isArray(variables) ||
    ArrayBuffer.isView(variables)
  )
    throw new TypeError(
      `${caller}: the variables must be an object such as { x, y }, got ${describe(variables)}`,
    );
  for (let k = 0; k < ports.length; k++) {
    const { name } = ports[k];
    const value = (variables as Variables)[name];
    const isDoubtful = value === undefined || typeof value === "function" || name === "__proto__";
    values[k] = isDoubtful ? fallBack(variables as Variables, name, value, caller) : value;
  }
}
