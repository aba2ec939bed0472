export { pow, powf } from "./pow";
