// The schema declares the types of these kinds, for whoever imports only the checkers.
import "../schema.ts";

export { arrowwordChecker } from "./arrowword.ts";
export { crosswordChecker } from "./crossword.ts";
export { krissKrossChecker } from "./kriss-kross.ts";
