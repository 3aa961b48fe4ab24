export { clearChecker } from "./clear.ts";
export { partitionChecker } from "./partition.ts";
export { playChecker } from "./play.ts";
