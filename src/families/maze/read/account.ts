/** Every mark of a printed maze: its walls from end to end, its ends, and the line of its answer. */

import { type Account, around, requireWording } from "../../../kit/account.ts";
import type { Points } from "../../../kit/drawing.ts";
import { PICTURE_REGION } from "../../../kit/gallery.ts";
import type { PrintedFigure } from "../../../kit/reader.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { Art, MazePuzzle, MazeSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { type Plan, planOf } from "./plan.ts";
import type { Side } from "./scanned-grid.ts";
import { claimWalls } from "./walls.ts";

/** In cells: how far the circle or the star reaches from its centre, and an arrow from its gate. */
const REACH = { mark: 0.45, hub: 0.75, arrow: 3.2 };
/** From a gate to the nearer end of its arrow, as a share of the way from one centre to the next. */
const ARROW_GAP = { ruled: 0.1, outlined: 0.56 };
/** How near the middle of a bridge a line that passes under it is broken off. */
const UNDERPASS = 0.44;
/** In a round maze the line keeps to the middle of its ring, and turns square to leave it. */
const POLAR_SLACK = 0.5;

export function accountForPuzzle(page: PrintedFigure, puzzle: MazePuzzle): void {
  const { figure, account, replacements } = page;
  const plan = planOf(figure, puzzle);
  claimWalls(plan, "wall", account);
  claimArrows(plan, account);
  const { art, grid, goal } = puzzle;
  const hasStar = !(art && grid === "polar" && goal[1] === 0);
  claimEnds(plan, hasStar, account);
  for (const picture of figure(PICTURE_REGION)) account.picture(picture);
  if (art) requireWording(TEXT, account.rest(), [[captionKeyOf(art)]], replacements);
}

export function accountForAnswer(
  { figure, account }: PrintedFigure,
  puzzle: MazePuzzle,
  { path }: MazeSolution,
): void {
  const plan = planOf(figure, puzzle);
  const { scan, centre } = plan;
  claimWalls(plan, "answer-wall", account);
  claimArrows(plan, account);
  // A small answer has no marks at its ends.
  const isMarked = (["start", "goal"] as const).some((end) => {
    const { x, y } = centre(...puzzle[end]);
    return !plan.outline && scan.shows(end, x, y);
  });
  if (isMarked) claimEnds(plan, true, account);
  const route = routeOf(plan, path);
  account.lines(scan, "route", route, plan.grid === "polar" ? POLAR_SLACK : 0);
  // A route of one cell may be a dot.
  const { x, y } = centre(...puzzle.start);
  account.optionalLines(scan, "route", [[x, y, x, y]]);
}

function captionKeyOf({ start, goal }: Art): keyof typeof TEXT.files.en {
  const keys = Object.keys(TEXT.files.en) as (keyof typeof TEXT.files.en)[];
  return keys.find((key) => key === `caption.${start}-to-${goal}`) ?? "caption.other";
}

function claimArrows({ scan, grid, gates, centre, outline }: Plan, account: Account): void {
  for (const { cell, side } of gates) {
    const [gateX, gateY] = [cell[0] + side.x, cell[1] + side.y];
    const { x, y } = centre(...cell);
    const toGate = grid === "polar" ? Math.hypot(gateX - x, gateY - y) : 0.5;
    const beyond = (outline ? ARROW_GAP.outlined : ARROW_GAP.ruled) / toGate;
    const along = (step: number): number => REACH.arrow + beyond * step;
    const through = [along(gateX - x), along(gateY - y)] as const;
    account.sign(around(scan, gateX, gateY, REACH.arrow), { fill: "mark", through });
  }
}

function claimEnds({ scan, grid, centre, puzzle }: Plan, hasStar: boolean, account: Account): void {
  for (const end of hasStar ? (["start", "goal"] as const) : (["start"] as const)) {
    const { x, y } = centre(...puzzle[end]);
    const reach = grid === "polar" && puzzle.goal[1] === 0 ? REACH.hub : REACH.mark;
    account.sign(around(scan, x, y, reach), { fill: end, stroke: "line", isCentred: true });
  }
}

/** The route's line, cell by cell. It passes through the middle of each side that it crosses. */
function routeOf({ grid, centre, sides, passesUnder }: Plan, path: readonly Cell[]): Points[] {
  const lines: Points[] = [];
  for (const [at, [column, row]] of path.entries()) {
    const leadsTo = ({ across, down }: Side, next?: Cell): boolean =>
      next !== undefined && column + across === next[0] && row + down === next[1];
    const crossed = sides(column, row).filter(
      (side) => (at > 0 && leadsTo(side, path[at - 1])) || leadsTo(side, path.at(at + 1)),
    );
    if (grid === "triangle" && crossed.length === 2) {
      lines.push(crossed.flatMap(({ x, y }) => [column + x, row + y]));
      continue;
    }
    const { x, y } = centre(column, row);
    for (const side of crossed) {
      const [gapX, gapY] = [column + side.x, row + side.y];
      const share = passesUnder(column, row, side) ? 2 * UNDERPASS : 0;
      lines.push([x + share * (gapX - x), y + share * (gapY - y), gapX, gapY]);
    }
  }
  return lines;
}
