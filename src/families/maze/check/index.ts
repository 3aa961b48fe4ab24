// The schema declares the types of these kinds, for whoever imports only the checkers.
import "../schema.ts";

export { mazeChecker } from "./maze.ts";
