export { forwardChecker } from "./forward.ts";
export { patternChecker } from "./pattern.ts";
export { reverseChecker } from "./reverse.ts";
export { stillChecker } from "./still.ts";
