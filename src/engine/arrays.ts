/** Tells arrays apart, whichever realm or library they come from, and never asks a subclass anything. */
import type { Elements } from "./formats.ts";

/** The key under which a marked class, from any copy of this library, gives its name. */
export const MARK: unique symbol = Symbol.for("lanemath.format");

const TYPED_ARRAY = Object.getPrototypeOf(Int8Array.prototype);

const getter = <T>(key: PropertyKey): ((this: unknown) => T) =>
  Object.getOwnPropertyDescriptor(TYPED_ARRAY, key)!.get!;

/** What every typed array inherits, to be used with `call`. A subclass may have put anything in their place. */
export const builtinName: (this: unknown) => string | undefined = getter(Symbol.toStringTag);
export const builtinLength: (this: unknown) => number = getter("length");
export const builtinBuffer: (this: unknown) => ArrayBuffer = getter("buffer");
const builtinOffset = getter<number>("byteOffset");
export const builtinSet: (this: unknown, from: Elements) => void = TYPED_ARRAY.set;

/** The built-in class of a typed array, or the name of our marked class. Anything else gives undefined. */
export function arrayKind(value: unknown): string | undefined {
  const name = builtinName.call(value);
  if (name === "Uint16Array" || name === "Uint8Array") return (value as { [MARK]?: string })[MARK] ?? name;
  if (name !== undefined || typeof value !== "object" || value === null) return name;
  // The Float16Array of @petamoriken/float16 is a proxy, whose class bears a mark.
  return Symbol.for("__Float16Array__") in Object(value.constructor) ? "Float16Array" : undefined;
}

export const isShared = (array: { buffer: ArrayBufferLike }): boolean =>
  (array.buffer as SharedArrayBuffer)[Symbol.toStringTag] === "SharedArrayBuffer";

/** Whether the buffer is gone, or has shrunk below the array. Such an array looks empty, but its methods throw. */
export function isDetached(array: unknown): boolean {
  try {
    (builtinName.call(array) ? TYPED_ARRAY : array).at.call(array, 0);
    return false;
  } catch {
    return true;
  }
}

/** The length of a typed or plain array. */
export const lengthOf = (array: unknown): number =>
  builtinName.call(array) ? builtinLength.call(array) : (array as unknown[]).length;

/** Looking a computed name up on the global object is slow. */
const builtinClasses: Record<string, Float64ArrayConstructor> = {};

export const builtinClass = (name: string): Float64ArrayConstructor =>
  (builtinClasses[name] ??= (globalThis as unknown as typeof builtinClasses)[name]);

const baseViews = new WeakMap<object, Elements>();

/** An array of the built-in class itself, over the same memory. A Float16Array gives its bits. */
export function baseView(array: Elements): Elements {
  const name = builtinName.call(array);
  if (name === "Float64Array" && isPlainInstance(array, Float64Array)) return array;
  if (name === "Float32Array" && isPlainInstance(array, Float32Array)) return array;
  const isHalves = name === undefined || name === "Float16Array";
  const Type = builtinClass(isHalves ? "Uint16Array" : name);
  if (!isHalves && isPlainInstance(array, Type)) return array;
  const length = lengthOf(array);
  let view = baseViews.get(array);
  if (view?.length !== length) {
    const buffer = name ? builtinBuffer.call(array) : (array.buffer as ArrayBuffer);
    view = new Type(buffer, name ? builtinOffset.call(array) : array.byteOffset, length);
    baseViews.set(array, view);
  }
  return view;
}

const isPlainInstance = (array: object, Type: { prototype: object }): boolean =>
  Object.getPrototypeOf(array) === Type.prototype;

/** Whether it is written `{ ... }`, in this realm or another. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A value as an error message names it. Users' text is never quoted. */
export function describe(value: unknown): string {
  if (value === undefined || value === null || typeof value === "number") return String(value);
  if (typeof value === "bigint") return `the bigint ${value}`;
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  const kind = Array.isArray(value) ? "plain array" : arrayKind(value);
  const name = kind ?? (tag === "Object" || typeof value !== "object" ? typeof value : tag);
  const holder = kind ? undefined : ["data", "values"].find((key) => holdsArray(value, key));
  return `${/^[aeio]/i.test(name) ? "an" : "a"} ${name}${holder ? `; pass its .${holder}` : ""}`;
}

/** As a tensor or an image does. One whose data lies on a GPU may throw when asked. */
function holdsArray(value: unknown, key: string): boolean {
  try {
    return arrayKind((value as Record<string, unknown>)[key]) !== undefined;
  } catch {
    return false;
  }
}

/** Throws unless a view can be made of it. */
export function checkViewable(array: unknown, caller: string): void {
  if (Array.isArray(array)) return;
  if (arrayKind(array) === undefined)
    throw new TypeError(`${caller}: array must be a typed or plain array, got ${describe(array)}`);
  if (isDetached(array)) throw new TypeError(`${caller}: array must have its buffer, got a detached one`);
}
