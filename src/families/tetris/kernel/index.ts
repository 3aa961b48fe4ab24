// AssemblyScript, compiled to WebAssembly by the build. It sifts the thousands of boards and orders
// that are tried for each Clean Sweep puzzle, and `make/clear/sieve.ts` is its only caller.

export { addColumn, clearBoard, mayClear, setWidth } from "./gaps";
export { addShape } from "./shapes";
export { endingsAfter, restingPlays, takeSteps, workOf } from "./trees";
