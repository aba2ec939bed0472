/** The map of the one wasm memory that every module shares. The build and the engine both read it. */

/** Size in 64 KiB pages. The memory never grows, so views of it stay valid. Pages cost nothing until used. */
export const MEMORY_PAGES = 160;

/** Where a kernel's one-element form leaves its second result. */
export const SECOND_RESULT = 64;

/** Tiles lie in [TILES_START, DATA_START), which has room for a formula with 40,000 values alive at once. */
export const TILES_START = 1024;

/** From here on each module owns MODULE_BYTES for its tables and constants. */
export const DATA_START = 0x600000;
export const MODULE_BYTES = 0x10000;

/** A loop works on whole vectors, several at a time, so it reads and writes up to a multiple of this many elements. */
export const VECTOR_LENGTH = 8;
