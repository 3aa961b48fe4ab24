import { crosswordChecker } from "./families/crossword/check/crossword.ts";
import { krissKrossChecker } from "./families/crossword/check/kriss-kross.ts";
import { forwardChecker } from "./families/life/check/forward.ts";
import { patternChecker } from "./families/life/check/pattern.ts";
import { reverseChecker } from "./families/life/check/reverse.ts";
import { stillChecker } from "./families/life/check/still.ts";
import { mazeChecker } from "./families/maze/check/maze.ts";
import { clearChecker } from "./families/tetris/check/clear.ts";
import { partitionChecker } from "./families/tetris/check/partition.ts";
import { playChecker } from "./families/tetris/check/play.ts";
import type { Checker } from "./proof/checker.ts";
import type { KindName, PuzzleOf } from "./proof/record.ts";

export const CHECKERS: { readonly [Name in KindName]: Checker<PuzzleOf<Name>, unknown> } = {
  maze: mazeChecker,
  "kriss-kross": krissKrossChecker,
  crossword: crosswordChecker,
  "tetris-partition": partitionChecker,
  "tetris-clear": clearChecker,
  "tetris-play": playChecker,
  "life-reverse": reverseChecker,
  "life-still": stillChecker,
  "life-forward": forwardChecker,
  "life-pattern": patternChecker,
};
