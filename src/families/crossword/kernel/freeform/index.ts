// The search for a free-form layout. An instance holds one list and one board at a time, and
// `make/freeform/board.ts` describes what is exported here.

import { crossedAt, crossings, openBoard, put } from "./board";
import { findOpenings, prepareOpenings } from "./openings";
import { Spot } from "./spot";
import { wordAt } from "./words";

export { adopt, anneal, flawsKept, openAnnealer } from "./annealer";
export { cropTo, extentOn } from "./bounds";
export { seedChance } from "./chance";
export { watchFlaws } from "./flaws";
export { openingAt } from "./openings";
export {
  giveLetter,
  poseBoard,
  prepareTrails,
  trailsFullestFirst,
  trailsOutwards,
  trailsSurestFirst,
  trailsTopDown,
} from "./trails";
export { addLetter, addWord, openWords } from "./words";

export function openBox(width: i32, height: i32): void {
  openBoard(width, height);
  prepareOpenings();
}

export function putWord(word: i32, spot: Spot): void {
  put(wordAt(word), spot);
}

export function spotOf(word: i32): Spot {
  return wordAt(word).spot;
}

export function countOpenings(word: i32): i32 {
  return findOpenings(wordAt(word));
}

export function crossingsAt(word: i32, spot: Spot): i32 {
  return popcnt(crossedAt(wordAt(word), spot));
}

export function countCrossings(): i32 {
  return crossings;
}
