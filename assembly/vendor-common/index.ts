export { clamp, clampf, degrees, degreesf, max, maxf, min, minf, mix, mixf } from "./common";
export { radians, radiansf, sign, signf, smoothstep, smoothstepf, step, stepf } from "./common";
