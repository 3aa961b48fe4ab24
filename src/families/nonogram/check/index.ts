// The schema declares the types of this kind, for whoever imports only the checker.
import "../schema.ts";

export { nonogramChecker } from "./nonogram.ts";
