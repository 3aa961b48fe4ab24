export { mazeChecker } from "./maze.ts";
