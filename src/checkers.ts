// The build writes this file from catalogue.ts. It holds the checkers alone, for any platform.

export * from "./families/crossword/check/index.ts";
export * from "./families/life/check/index.ts";
export * from "./families/maze/check/index.ts";
export * from "./families/nonogram/check/index.ts";
export * from "./families/sudoku/check/index.ts";
export * from "./families/tetris/check/index.ts";
export * from "./families/word-search/check/index.ts";
