// The schema declares the types of these kinds, for whoever imports only the checkers.
import "../schema.ts";

export { forwardChecker } from "./forward.ts";
export { patternChecker } from "./pattern.ts";
export { reverseChecker } from "./reverse.ts";
export { stillChecker } from "./still.ts";
