// The schema declares the types of these kinds, for whoever imports only the checkers.
import "../schema.ts";

export { clearChecker } from "./clear.ts";
export { partitionChecker } from "./partition.ts";
export { playChecker } from "./play.ts";
