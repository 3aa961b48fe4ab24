import type { Budget } from "../../../proof/budget.ts";
import { type Checker, type Fault, isFault } from "../../../proof/checker.ts";
import { CLAIMS } from "../../../proof/record.ts";
import { solvedStates } from "../../../proof/search.ts";
import type { Placements, PlaySolution } from "../schema.ts";
import { playPuzzleSchema, playSolutionSchema } from "../schema.ts";
import { entryOf, fallOf } from "./moves.ts";
import { landings } from "./reach.ts";
import {
  type Game,
  isWon,
  NO_PROGRESS,
  PLAY_RULES,
  type Progress,
  place,
  replay,
} from "./replay.ts";
import { copyOf, fullRow, gapsIn, type Well, wellOf } from "./well.ts";

const RULES = ["full-row", ...PLAY_RULES] as const;

export const playChecker: Checker<"tetris-play", (typeof RULES)[number]> = {
  kind: "tetris-play",
  puzzle: playPuzzleSchema,
  solution: playSolutionSchema,
  rules: RULES,
  claims: CLAIMS,
  usualClaim: "solvable",
  read({ board, headroom, pieces, rotation, agility, objective, score }, budget) {
    const well = wellOf(board, headroom);
    const game = {
      well,
      pieces,
      model: rotation,
      isLimited: agility === "limited",
      objective,
      score,
    };
    return (
      fullRow(well) ?? {
        faultIn(play) {
          const result = replay(game, play, budget);
          return isFault(result) ? result : undefined;
        },
        solutions: () => winningPlays(game, budget),
        isSame: (own, found) => beginsWith(replay(game, own, budget), found.placements ?? []),
      }
    );
  },
};

/** A record's play may go on after it has won, and may list a piece's squares in any order. */
function beginsWith(played: Placements | Fault, start: Placements): boolean {
  const spelt = (squares: Placements[number] = []): string => squares.map(String).sort().join(" ");
  return !isFault(played) && start.every((squares, at) => spelt(squares) === spelt(played[at]));
}

interface Position {
  readonly well: Well;
  readonly progress: Progress;
  readonly placements: Placements;
}

/** Tries every landing of every piece. A play ends as soon as it has won. */
function* winningPlays(game: Game, budget: Budget): Generator<PlaySolution> {
  const { objective, pieces } = game;
  const won = solvedStates<Position>({
    root: { well: game.well, progress: NO_PROGRESS, placements: [] },
    isSolved: ({ progress }) => isWon(game, progress),
    *branches(position) {
      if (isHopeless(game, position)) return;
      const { progress, placements } = position;
      const fall = fallOf(position.well, pieces[progress.pieces], game, budget);
      const entry = entryOf(fall);
      for (const squares of landings(fall, entry ? [entry] : [])) {
        const well = copyOf(position.well);
        budget.spend(well.width * (well.rows.length + 1) + placements.length);
        yield {
          well,
          progress: place(well, squares, progress),
          placements: [...placements, squares],
        };
      }
    },
    deadEnds: {
      keys: new Set(),
      keyOf: ({ well, progress }) => [progress.pieces, progress[objective], well.rows].join(),
    },
  });
  for (const { placements } of won) yield { placements };
}

/** Whether counting alone shows that a position that has not won never will. */
function isHopeless({ objective, score, pieces }: Game, { well, progress }: Position): boolean {
  const piecesLeft = pieces.length - progress.pieces;
  if (piecesLeft === 0) return true;
  if (objective === "height") return progress.height > score;
  if (objective === "pieces") return score > pieces.length;
  // At best, the rows still to be cleared are the fullest ones.
  const rowsDue = (score - progress[objective]) * (objective === "tetrises" ? 4 : 1);
  const fullest = well.rows
    .map(gapsIn)
    .sort((a, b) => a - b)
    .slice(0, rowsDue);
  const gaps = fullest.reduce((sum, gap) => sum + gap, (rowsDue - fullest.length) * well.width);
  return gaps > 4 * piecesLeft;
}
