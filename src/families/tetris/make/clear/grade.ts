import type { Grade } from "../../../../proof/record.ts";
import { afterLanding, coveredSquares, dividesIntoFours, type Field } from "../../model/field.ts";
import type { Rules } from "../../model/game.ts";
import { splitPieces } from "../../model/history.ts";
import { landings } from "../../model/landings.ts";
import type { Tiles } from "../../model/tiles.ts";

export type ClearMeasures = {
  /** The drops that a careful reader might try: they cover no gap and wall off no odd space. */
  readonly tries: number;
  /** Pieces of the answer that lie on both sides of a vanished row. */
  readonly split: number;
  /** Pieces of the answer that fill a square under an earlier piece, once its row has vanished. */
  readonly uncovered: number;
};

/** Nine in ten plain puzzles of four pieces take no more, and half of those of five. */
export const MOST_EASY_TRIES = 8;
/** Far past any grade's threshold, and it keeps large boards quick to measure. */
const MOST_TRIES = 10_000;

function countTries(start: Field, pieces: string, rules: Rules): number {
  let tries = 0;
  const explore = (field: Field, at: number): void => {
    if (at === pieces.length) return;
    for (const landing of landings(field, pieces[at], rules, field.length)) {
      const next = afterLanding(field, landing, rules.width);
      if (tries === MOST_TRIES || coveredSquares(next) > 0 || !dividesIntoFours(next, rules.width))
        continue;
      tries++;
      explore(next, at + 1);
    }
  };
  explore(start, 0);
  return tries;
}

export function measure(field: Field, pieces: string, history: Tiles, rules: Rules): ClearMeasures {
  const under = history.flatMap((row, y) =>
    row.filter((tile, x) => y > 0 && history[y - 1][x] > 0 && tile > history[y - 1][x]),
  );
  return {
    tries: countTries(field, pieces, rules),
    split: splitPieces(history, pieces.length).length,
    uncovered: new Set(under).size,
  };
}

/** Easy is plain stacking. Medium covers a gap or has more false trails. In hard, a piece is split. */
export function gradeOf({ tries, split, uncovered }: ClearMeasures): Grade {
  if (split > 0) return "hard";
  return uncovered > 0 || tries > MOST_EASY_TRIES ? "medium" : "easy";
}
