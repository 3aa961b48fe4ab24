// The inner loops of the dense filler, in AssemblyScript, which the build compiles to WebAssembly.
// An instance holds one word list and one diagram at a time, and `make/dense/` is its caller.
// The search for free-form layouts, in `freeform/`, runs in an instance of its own.

export { countOpenCells, tightestCell, weighLetters, welcomeOf } from "./choice";
export * from "./freeform/index";
export { countOfLength, readWords, setLetter, setScores, usesOf } from "./list";
export { allocate } from "./memory";
export {
  addTable,
  failuresOf,
  joinCell,
  lettersAt,
  openNetwork,
  setFailures,
  wordOf,
} from "./network";
export { keepFirst, pin, propagate, restrict, revisions, start, useUp } from "./propagate";
export { addShelf, countHaving, membersOf, placeOnShelf, sizeOf } from "./shelf";
export { mark, undoTo } from "./trail";
