// Plays a given play, piece by piece, and names its first illegal step.

import type { Budget } from "../../../proof/budget.ts";
import { counted, type Fault, isFault, named } from "../../../proof/checker.ts";
import type { Objective, Placements, PlaySolution, Square } from "../schema.ts";
import {
  canDrop,
  dropped,
  entryOf,
  type Fall,
  fallOf,
  fits,
  isSamePlace,
  type Move,
  moved,
  type Pose,
  posesCovering,
  type Rules,
  squaresOf,
} from "./moves.ts";
import { canReach } from "./reach.ts";
import { copyOf, lock, pictureOf, type Well } from "./well.ts";

export const PLACEMENT_RULES = ["wrong-shape", "blocked", "floating", "unreachable"] as const;
export const PLAY_RULES = [
  ...PLACEMENT_RULES,
  "play-length",
  "no-room",
  "illegal-move",
  "moves-differ",
  "objective-missed",
] as const;
type PlayRule = (typeof PLAY_RULES)[number];

export interface Game extends Rules {
  readonly well: Well;
  readonly pieces: string;
  readonly objective: Objective;
  readonly score: number;
}

/** How a play stands under each objective. */
export type Progress = Readonly<Record<Objective, number>>;
export const NO_PROGRESS: Progress = { rows: 0, tetrises: 0, pieces: 0, height: 0 };

/** Locks a piece in the well, and gives the progress after it. */
export function place(well: Well, squares: readonly Square[], before: Progress): Progress {
  const cleared = lock(well, squares).length;
  return {
    rows: before.rows + cleared,
    tetrises: before.tetrises + (cleared === 4 ? 1 : 0),
    pieces: before.pieces + 1,
    height: Math.max(before.height, ...squares.map(([, row]) => row)),
  };
}

export function isWon({ objective, score, pieces }: Game, progress: Progress): boolean {
  if (objective !== "height") return progress[objective] >= score;
  return progress.pieces === pieces.length && progress.height <= score;
}

/** Where each piece locked, if the play is legal and wins. */
export function replay(
  game: Game,
  { placements, moves }: PlaySolution,
  budget: Budget,
): Placements | Fault<PlayRule> {
  const { length } = moves ?? placements ?? [];
  if (length > game.pieces.length || length !== (placements?.length ?? length)) {
    const detail =
      "The play has more steps than there are pieces, or its two lists differ in length.";
    return { rule: "play-length", detail };
  }
  const well = copyOf(game.well);
  const locked: (readonly Square[])[] = [];
  let progress = NO_PROGRESS;
  for (let index = 0; index < length; index++) {
    const fall = fallOf(well, game.pieces[index], game, budget);
    const result = playPiece(fall, placements?.[index], moves?.[index]);
    if (isFault(result)) return blame(result, fall, index);
    locked.push(result);
    progress = place(well, result, progress);
  }
  return isWon(game, progress) ? locked : objectiveMissed(game, progress);
}

/** What one piece did wrong, before it is known which piece of the play that is. */
export interface Misstep<Rule extends PlayRule = PlayRule> {
  readonly rule: Rule;
  /** The rest of a sentence about the piece. */
  readonly detail: string;
  readonly squares: readonly Square[];
}

export function blame<Rule extends PlayRule>(
  { rule, detail, squares }: Misstep<Rule>,
  { piece, well }: Fall,
  index: number,
): Fault<Rule> {
  return {
    rule,
    detail: `Piece ${index + 1} (${piece}) ${detail}.`,
    evidence: { type: "move", piece: index + 1, board: pictureOf(well), squares },
  };
}

function playPiece(
  fall: Fall,
  stated: readonly Square[] | undefined,
  moves: string | undefined,
): readonly Square[] | Misstep {
  const entry = entryOf(fall);
  if (!entry) return { rule: "no-room", detail: "has no room to appear", squares: stated ?? [] };
  if (stated && moves === undefined) {
    return misplaced(fall, stated, (targets) => canReach(fall, [entry], targets)) ?? stated;
  }
  const end = follow(fall, entry, moves ?? "");
  if (isFault(end)) return end;
  const squares = squaresOf(fall, end);
  if (canDrop(fall, end)) return floating(squares);
  if (!stated || isSamePlace(squares, stated)) return squares;
  const detail = `is moved to ${listed(squares)}, but placed at ${listed(stated)}`;
  return { rule: "moves-differ", detail, squares };
}

/** What is wrong with locking the piece on these squares. */
export function misplaced(
  fall: Fall,
  squares: readonly Square[],
  isReachable: (targets: readonly Pose[]) => boolean,
): Misstep<(typeof PLACEMENT_RULES)[number]> | undefined {
  const targets = squares.length > 0 ? posesCovering(fall, squares) : [];
  if (targets.length === 0) {
    return { rule: "wrong-shape", detail: "is given squares that are not its shape", squares };
  }
  if (!fits(fall, targets[0])) {
    return { rule: "blocked", detail: `has no room at ${listed(squares)}`, squares };
  }
  if (canDrop(fall, targets[0])) return floating(squares);
  if (isReachable(targets)) return undefined;
  return { rule: "unreachable", detail: `has no way to get to ${listed(squares)}`, squares };
}

function floating(squares: readonly Square[]): Misstep<"floating"> {
  return {
    rule: "floating",
    detail: `locks at ${listed(squares)} while it can still drop`,
    squares,
  };
}

const MOVE_NAMES: Readonly<Record<Move, string>> = {
  D: "drop",
  L: "shift left",
  R: "shift right",
  C: "turn clockwise",
  A: "turn anticlockwise",
};

function follow(fall: Fall, entry: Pose, moves: string): Pose | Misstep {
  let pose = entry;
  let made = 0;
  for (const [, count, letter] of moves.matchAll(/(\d*)(\D)/g)) {
    const move = letter as Move;
    const due = made + Number(count || 1);
    if (move === "D") {
      const lower = dropped(fall, pose, due - made);
      [made, pose] = [made + pose.y - lower.y, lower];
    }
    for (; made < due; made++) {
      const [next] = moved(fall, pose, move);
      if (!next) return illegalMove(fall, pose, move, made + 1);
      pose = next;
    }
  }
  return pose;
}

function illegalMove(fall: Fall, pose: Pose, move: Move, number: number): Misstep {
  const why = pose.mustDrop && move !== "D" ? ", as it has not dropped since its last" : "";
  const detail = `cannot ${MOVE_NAMES[move]} at its move ${number}${why}`;
  return { rule: "illegal-move", detail, squares: squaresOf(fall, pose) };
}

function objectiveMissed({ objective, score, pieces }: Game, progress: Progress): Fault<PlayRule> {
  const placed = `places ${progress.pieces} of ${counted(pieces.length, "piece")}`;
  const detail =
    objective === "height"
      ? `The play ${placed} up to row ${progress.height}, but must place all up to row ${score}.`
      : `The play scores ${progress[objective]} in ${objective}, but needs ${score}.`;
  return { rule: "objective-missed", detail };
}

function listed(squares: readonly Square[]): string {
  return squares.map(named).join(" ");
}
