export { crosswordChecker } from "./crossword.ts";
export { krissKrossChecker } from "./kriss-kross.ts";
