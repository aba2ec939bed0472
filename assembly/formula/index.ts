// prettier-ignore
export {
  checkInteger, checkIntegerf, conditional, conditionalf, equal, equalf, less, lessOrEqual, lessOrEqualf,
  lessf, logicalAnd, logicalAndf, logicalNot, logicalNotf, logicalOr, logicalOrf, maximum, maximumf, minimum,
  minimumf, negate, negatef, toInteger, toIntegerf, unequal, unequalf, unlessNan, unlessNanf,
} from "./operators";
export { foldMax, foldMaxf, foldMin, foldMinf, foldSum, foldSumf, spread32, spread64 } from "./tiles";
