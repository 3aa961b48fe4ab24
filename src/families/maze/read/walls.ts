/** Where the walls of a maze must run, in each of the ways that it may be printed. */

import { type Account, around, partOf } from "../../../kit/account.ts";
import type { Points } from "../../../kit/drawing.ts";
import type { Role } from "../../../kit/ink.ts";
import type { Place } from "../../../kit/reader.ts";
import type { Outline } from "../schema.ts";
import type { Plan } from "./plan.ts";
import type { Side } from "./scanned-grid.ts";

/** In cells: how far a thick wall cuts a corner, and the share of it at each end that may bend. */
const THICK = { slack: 0.14, triangleSlack: 0.2, bend: 0.37 };
/** In cells, from the centre of a woven maze's cell: its corridor's side, and a gate's far end. */
const WOVEN = { side: 0.35, gate: 0.55 };
/** In cells. Near an outline, a cell's walls go on to meet it, and may lie this far from its centre. */
const RIM_REACH = 2.55;
const TINTS: readonly Role[] = ["paper", "pale-floor", "floor", "dark-floor", "picture"];

export function claimWalls(plan: Plan, role: Role, account: Account): void {
  if (plan.grid === "weave") claimWoven(plan, role, account);
  else if (plan.outline) claimOutlined(plan, plan.outline, role, account);
  else claimRuled(plan, role, account);
}

/** The border may be heavier than the rest. */
function claimRuled(plan: Plan, role: Role, account: Account): void {
  const isRounded = plan.puzzle.walls === "thick" && plan.grid !== "polar";
  const { inner, border } =
    plan.grid === "square" && !isRounded ? straightWallsOf(plan) : wallsOf(plan, () => true);
  if (isRounded) claimRounded(plan, [...inner, ...border], role, account);
  else for (const walls of [inner, border]) account.lines(plan.scan, role, walls);
}

interface Walls {
  readonly inner: Points[];
  readonly border: Points[];
}

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];

/** The walls of square cells, joined where they run straight on. That halves the work of a claim. */
function straightWallsOf({ open }: Plan): Walls {
  const [width, height] = [open[0].length, open.length];
  const walls: Walls = { inner: [], border: [] };
  const cellAt = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width || y >= height ? -1 : open[y][x];
  const wallBetween = (one: number, out: number, other: number, back: number) => {
    if (one >= 0 && other >= 0) return one & out ? undefined : walls.inner;
    return (one < 0 ? other < 0 || other & back : one & out) ? undefined : walls.border;
  };
  for (let y = 0; y <= height; y++) {
    let run: Points[] | undefined;
    for (let x = 0, from = 0; x <= width; x++) {
      const wall = wallBetween(cellAt(x, y - 1), SOUTH, cellAt(x, y), NORTH);
      if (wall === run) continue;
      run?.push([from, y, x, y]);
      run = wall;
      from = x;
    }
  }
  for (let x = 0; x <= width; x++) {
    let run: Points[] | undefined;
    for (let y = 0, from = 0; y <= height; y++) {
      const wall = wallBetween(cellAt(x - 1, y), EAST, cellAt(x, y), WEST);
      if (wall === run) continue;
      run?.push([x, from, x, y]);
      run = wall;
      from = y;
    }
  }
  return walls;
}

/** Each wall of the chosen cells once. */
function wallsOf(
  { eachCell, sides, isInside, isOpen, wallOf }: Plan,
  isChosen: (column: number, row: number) => boolean,
): Walls {
  const [inner, border]: Points[][] = [[], []];
  eachCell((column, row) => {
    if (!isChosen(column, row)) return;
    for (const side of sides(column, row)) {
      if (isOpen(column, row, side)) continue;
      const { across, down } = side;
      if (!isInside(column + across, row + down)) border.push(wallOf(column, row, side));
      else if ((down || across) > 0) inner.push(wallOf(column, row, side));
    }
  });
  return { inner, border };
}

function claimRounded(
  { scan, grid }: Plan,
  walls: readonly Points[],
  role: Role,
  account: Account,
): void {
  const middles = walls.map(([x0, y0, x1, y1]) =>
    [THICK.bend, 1 - THICK.bend].flatMap((share) => [
      x0 + share * (x1 - x0),
      y0 + share * (y1 - y0),
    ]),
  );
  account.lines(scan, role, middles);
  account.lines(scan, role, walls, grid === "triangle" ? THICK.triangleSlack : THICK.slack);
}

/** Corridors are paper on a grey ground, and have walls of their own. */
function claimWoven(plan: Plan, role: Role, account: Account): void {
  const { scan, eachCell, sides, isInside, isOpen, passesUnder } = plan;
  const [floors, walls]: Points[][] = [[], []];
  eachCell((column, row) => {
    floors.push([column + 0.5, row + 0.5, column + 0.5, row + 0.5]);
    for (const side of sides(column, row)) {
      const at = (ahead: number, aside: number): number[] =>
        pointIn(column, row, side, ahead, aside);
      const isWay = isOpen(column, row, side);
      if (isWay && isInside(column + side.across, row + side.down))
        floors.push([...at(0, 0), ...at(0.5, 0)]);
      if (!isWay || passesUnder(column, row, side)) {
        walls.push([...at(WOVEN.side, -WOVEN.side), ...at(WOVEN.side, WOVEN.side)]);
      }
      for (const aside of isWay ? [-WOVEN.side, WOVEN.side] : []) {
        walls.push([...at(WOVEN.side, aside), ...at(0.5, aside)]);
      }
    }
  });
  const gates = plan.gates.map(({ cell, side }) =>
    [0, WOVEN.gate].flatMap((ahead) => pointIn(...cell, side, ahead, 0)),
  );
  account.lines(scan, "ground", floors);
  account.lines(scan, "paper", floors);
  account.lines(scan, "paper", gates);
  account.lines(scan, role, walls);
}

/** From the centre of a square cell, towards one side and along it. */
function pointIn(
  column: number,
  row: number,
  { across, down }: Side,
  ahead: number,
  aside: number,
): number[] {
  return [column + 0.5 + ahead * across - aside * down, row + 0.5 + ahead * down + aside * across];
}

function claimOutlined(
  plan: Plan,
  { edge, details = [] }: Outline,
  role: Role,
  account: Account,
): void {
  const { scan, sides, isInside, centre, puzzle } = plan;
  const floor = floorOf(plan);
  const closedEdge = edge.map((points) => [...points, points[0], points[1]]);
  account.lines(floor, role, closedEdge);
  account.fills(floor, role, details);
  account.ornament(
    partOf(floor, { x: -3, y: -3, width: floor.width + 6, height: floor.height + 6 }),
    {
      fills: TINTS,
    },
  );
  for (const { cell } of plan.gates) {
    const { x, y } = centre(...cell);
    account.sign(around(scan, x, y, 2), { stroke: "paper" });
  }
  const isDeep = (column: number, row: number, depth: number): boolean =>
    isInside(column, row) &&
    (depth === 0 ||
      sides(column, row).every(({ across, down }) =>
        isDeep(column + across, row + down, depth - 1),
      ));
  const depth = plan.grid === "triangle" ? 4 : 2;
  const onFloor = (column: number, row: number): [number, number] => {
    const { x, y } = centre(column, row);
    return [(x * scan.unit[0]) / floor.unit[0], (y * scan.unit[1]) / floor.unit[1]];
  };
  // A narrow notch of the edge may run between cells that have neighbours on every side.
  const isByEdge = nearnessTo(closedEdge);
  const isClear = (column: number, row: number, depth: number): boolean =>
    isDeep(column, row, depth) && !isByEdge(...onFloor(column, row));
  const isByDetail = (column: number, row: number): boolean => {
    const [atX, atY] = onFloor(column, row);
    return details.some((points) =>
      points.some((it, at) => at % 2 === 0 && Math.hypot(it - atX, points[at + 1] - atY) < 2),
    );
  };
  const { inner } = wallsOf(
    plan,
    (column, row) => isClear(column, row, depth) && !isByDetail(column, row),
  );
  const slack = puzzle.walls === "thick" ? THICK.triangleSlack : 0;
  account.lines(scan, role, inner, slack);
  account.optionalLines(scan, role, wallsOf(plan, () => true).inner, slack);
  const rim: Points[] = [];
  plan.eachCell((column, row) => {
    const { x, y } = centre(column, row);
    if (!isClear(column, row, 1)) rim.push([x, y, x, y]);
  });
  const cell = Math.min(...scan.unit) / floor.unit[0];
  account.optionalLines(scan, role, rim, RIM_REACH / cell);
}

/** Tells whether a point lies within about one unit of the lines, by the half units that they touch. */
function nearnessTo(lines: readonly Points[]): (x: number, y: number) => boolean {
  const keyOf = (x: number, y: number): string => `${Math.floor(2 * x)},${Math.floor(2 * y)}`;
  const touched = new Set<string>();
  for (const points of lines) {
    for (let at = 2; at < points.length; at += 2) {
      const [x, y, toX, toY] = points.slice(at - 2, at + 2);
      const steps = Math.ceil(4 * Math.hypot(toX - x, toY - y));
      for (let step = 0; step < steps; step++)
        touched.add(keyOf(x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps));
    }
  }
  const offsets = [-1, -0.5, 0, 0.5, 1];
  return (x, y) => offsets.some((dx) => offsets.some((dy) => touched.has(keyOf(x + dx, y + dy))));
}

/** An outline is measured in the distance between neighbouring cells. */
function floorOf({ scan, grid }: Plan): Place {
  const [across, down] = scan.unit;
  const cell = grid === "triangle" ? down / 1.5 : across;
  const [width, height] = [(scan.width * across) / cell, (scan.height * down) / cell];
  return { origin: scan.origin, unit: [cell, cell], width, height };
}
