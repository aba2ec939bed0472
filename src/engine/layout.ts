/** The map of the one wasm memory that every module shares. The build and the engine both read it. */

/** Size in 64 KiB pages. The memory never grows, so views of it stay valid. */
export const MEMORY_PAGES = 64;

/** Where a kernel's one-element form leaves its second result. */
export const SECOND_RESULT = 64;

/** Tiles of operands and results lie in [TILES_START, DATA_START). */
export const TILES_START = 1024;

/** From here on each module owns MODULE_BYTES for its tables and constants. */
export const DATA_START = 0x100000;
export const MODULE_BYTES = 0x10000;
