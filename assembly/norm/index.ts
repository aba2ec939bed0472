export { hypot, hypotf, norm3d, norm3df, norm4d, norm4df } from "./lengths";
export { rhypot, rhypotf, rnorm3d, rnorm3df, rnorm4d, rnorm4df } from "./lengths";
export { addSquares, neededScale, rootOfSquares, startSquares } from "./squares";
