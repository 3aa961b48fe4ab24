/** Orders a line of Hebrew or Arabic for the page, by Unicode's bidirectional algorithm. */

import { bidi } from "../io/bidi.ts";
import { DIRECTION_MARKS, directionOf } from "../kit/scripts.ts";

/** A word, or the space between two, in one direction. */
export interface Piece {
  /** In the order of reading, with brackets already turned to face the right way. */
  readonly text: string;
  readonly isRightToLeft: boolean;
  /** Where it starts in the line as it is read. */
  readonly start: number;
}

/** From left to right. */
export function piecesOf(marked: string): Piece[] {
  const line = marked.replace(DIRECTION_MARKS, "");
  const embedding = bidi.getEmbeddingLevels(line, directionOf(marked));
  const { levels } = embedding;
  const mirrored = bidi.getMirroredCharactersMap(line, levels);
  const places = new Map(bidi.getReorderedIndices(line, embedding).map((at, place) => [at, place]));
  const pieces: Piece[] = [];
  for (let at = 0; at < line.length; at++) {
    const goesOn =
      at > 0 && levels[at] === levels[at - 1] && line[at] !== " " && line[at - 1] !== " ";
    const { text = "", start = at } = (goesOn ? pieces.pop() : undefined) ?? {};
    pieces.push({
      text: text + (mirrored.get(at) ?? line[at]),
      isRightToLeft: levels[at] % 2 === 1,
      start,
    });
  }
  return pieces.sort((a, b) => (places.get(a.start) ?? 0) - (places.get(b.start) ?? 0));
}
