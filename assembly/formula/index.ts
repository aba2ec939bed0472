export { repeatRow, spreadColumn } from "./broadcast";
export { extremesOfColumns, extremesOfRows, extremesOfStretch } from "./extremes";
export { fromLong, fromUlong, toBytes, toLong } from "./integers";
export { sumsOfColumns, sumsOfRows, sumsOfStretch } from "./sums";
