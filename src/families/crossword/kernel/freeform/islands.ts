// The separate groups that the placed words form.

import { allocate } from "../memory";
import { crossedAt, crosser } from "./board";
import { NOWHERE } from "./spot";
import { getWord, setWord, wordAt, wordCount } from "./words";

let queue: usize = 0;
/** Marks the words that this count has reached, so that no mark need be cleared. */
let visit = 0;

export function prepareIslands(): void {
  queue = allocate(4 * (wordCount + 1));
  visit = 0;
}

export function countIslands(): i32 {
  const mark = ++visit;
  let islands = 0;
  for (let index = 0; index < wordCount; index++) {
    const start = wordAt(index);
    if (start.visit === mark || start.spot === NOWHERE) continue;
    islands++;
    start.visit = mark;
    setWord(queue, 0, start);
    for (let next = 0, size = 1; next < size; next++) {
      const word = getWord(queue, next);
      for (let bits = crossedAt(word, word.spot); bits !== 0; bits &= bits - 1) {
        const other = crosser(word, ctz(bits));
        setWord(queue, size, other);
        size += i32(other.visit !== mark);
        other.visit = mark;
      }
    }
  }
  return islands;
}
