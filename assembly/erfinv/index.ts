export { erfcinv, erfcinvf, erfinv, erfinvf, normcdfinv, normcdfinvf } from "./erfinv";
