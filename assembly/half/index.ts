export { fromHalf, toHalf, toHalff, widenHalf } from "./binary16";
