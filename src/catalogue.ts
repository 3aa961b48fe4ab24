/** The built-in families. To leave one out, delete its line and its folder. */

export { crossword } from "./families/crossword/index.ts";
export { life } from "./families/life/index.ts";
export { maze } from "./families/maze/index.ts";
export { nonogram } from "./families/nonogram/index.ts";
export { sudoku } from "./families/sudoku/index.ts";
export { tetris } from "./families/tetris/index.ts";
export { wordSearch } from "./families/word-search/index.ts";
