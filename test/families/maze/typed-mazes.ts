// Mazes laid out by plane geometry: two cells are neighbours if their centres are one apart. The
// checker works from tables of steps instead, so the two can be held against each other.

import { MAZE_DIGITS } from "../../../src/families/maze/schema.ts";
import { grid, range } from "../../proof/support/boards.ts";

const ROOT3 = Math.sqrt(3);

/** Each grid's cell centres, y downwards, and its sides as bit and compass bearing. */
const GEOMETRY = {
  square: { centre: (x, y) => [x, y], bearings: () => ({ 1: 0, 2: 90, 4: 180, 8: 270 }) },
  hex: {
    centre: (x, y) => [x + (y % 2) / 2, (y * ROOT3) / 2],
    bearings: () => ({ 1: 30, 2: 90, 4: 150, 8: 210, 16: 270, 32: 330 }),
  },
  triangle: {
    centre: (x, y) => [(x * ROOT3) / 2, y * 1.5 + ((x + y) % 2 === 0 ? 0.5 : 0)],
    bearings: (x, y) => ((x + y) % 2 === 0 ? { 2: 60, 4: 180, 8: 300 } : { 1: 0, 2: 120, 8: 240 }),
  },
};

/** Cells, each with the cell beyond each of its sides, or `undefined` for the outside. */
function lattice(name, width, height) {
  const { centre, bearings } = GEOMETRY[name];
  const cells = range(width * height).map((index) => ({
    at: [index % width, Math.floor(index / width)],
  }));
  for (const cell of cells) {
    const [x, y] = centre(...cell.at);
    cell.sides = Object.entries(bearings(...cell.at)).map(([bit, degrees]) => {
      const angle = (degrees * Math.PI) / 180;
      const isThere = ([a, b]) =>
        Math.hypot(a - x - Math.sin(angle), b - y + Math.cos(angle)) < 0.01;
      return { bit: Number(bit), next: cells.find(({ at }) => isThere(centre(...at))) };
    });
  }
  return cells;
}

function polar(lengths) {
  const cells = lengths.flatMap((length, ring) =>
    range(length).map((index) => ({
      at: [index, ring],
      from: index / length,
      to: (index + 1) / length,
    })),
  );
  for (const cell of cells) {
    const inRing = (offset) => cells.filter(({ at }) => at[1] === cell.at[1] + offset);
    const overlaps = ({ from, to }) => from < cell.to && cell.from < to;
    const outward = inRing(1).filter(overlaps);
    const around = [
      inRing(-1).find(overlaps),
      inRing(0).find(({ from }) => from === cell.to % 1),
      inRing(0).find(({ to }) => to % 1 === cell.from),
    ];
    const beyond = cell.at[1] === 0 ? outward : [...around, outward[0], ...outward.slice(1)];
    cell.sides = beyond.map((next, side) => ({ bit: 1 << side, next }));
  }
  return cells;
}

/** An enclosed maze with some cells masked and random passages, and the truth about it. */
export function randomMaze(name, width, height, roll) {
  const all =
    name === "polar" ? polar([1, 6, 6 * (1 + (width % 2))]) : lattice(name, width, height);
  const cells = all.filter((_, index) => index === 0 || roll(8) > 0);
  const open = new Map(cells.map((cell) => [cell, new Set()]));
  const isTreeLike = roll(2) === 0;
  for (const cell of cells) {
    const earlier = cell.sides
      .map(({ next }) => next)
      .filter((next) => open.has(next) && cells.indexOf(next) < cells.indexOf(cell));
    const parent = isTreeLike && earlier.length > 0 ? earlier[roll(earlier.length)] : undefined;
    for (const next of earlier) {
      if (next !== parent && roll(isTreeLike ? 14 : 2) > 0) continue;
      open.get(cell).add(next);
      open.get(next).add(cell);
    }
  }
  const digit = (cell) =>
    open.has(cell)
      ? MAZE_DIGITS[
          cell.sides.reduce((sum, { bit, next }) => sum + (open.get(cell).has(next) ? bit : 0), 0)
        ]
      : ".";
  const rows = range(all.at(-1).at[1] + 1).map((y) =>
    all
      .filter(({ at }) => at[1] === y)
      .map(digit)
      .join(""),
  );
  const [start, goal] = [cells[roll(cells.length)], cells[roll(cells.length)]];
  const routes = (path, end) =>
    path.at(-1) === end
      ? 1
      : [...open.get(path.at(-1))].reduce(
          (sum, next) => sum + (path.includes(next) ? 0 : routes([...path, next], end)),
          0,
        );
  const shape = name === "polar" ? { rings: rows } : { rows };
  return {
    record: {
      kind: "maze",
      puzzle: { grid: name, ...shape, start: start.at, goal: goal.at, enclosed: true },
    },
    routes: routes([start], goal),
    perfect: cells.every((cell) => routes([start], cell) === 1),
  };
}

/**
 * An enclosed weave with random passages, and the truth about it. Here a bridge is no room at all:
 * a passage that enters one runs straight on to the first plain cell.
 */
export function randomWeave(width, height, roll) {
  const cells = lattice("square", width, height);
  const isInner = (cell) => cell.sides.every(({ next }) => next);
  const bridges = cells.filter((cell) => isInner(cell) && roll(2) === 0);
  const open = new Map(cells.map((cell) => [cell, 0]));
  const passages = [];
  const groups = new Map(cells.map((cell) => [cell, cell]));
  const groupOf = (cell) => (groups.get(cell) === cell ? cell : groupOf(groups.get(cell)));
  const plain = cells.filter((cell) => !bridges.includes(cell));
  const ways = plain.flatMap((from) =>
    [
      [2, 8],
      [4, 1],
    ].map(([bit, back]) => {
      const beyond = (cell) => cell.sides.find((side) => side.bit === bit).next;
      let to = beyond(from);
      while (bridges.includes(to)) to = beyond(to);
      return { from, to, bit, back, isBridged: to !== beyond(from) };
    }),
  );
  for (const { from, to, bit, back, isBridged } of ways.sort((a, b) => b.isBridged - a.isBridged)) {
    if (!to) continue;
    const isNeeded = groupOf(from) !== groupOf(to);
    groups.set(groupOf(from), groupOf(to));
    // Mostly a tree, with a few passages too many or too few.
    if (!isBridged && isNeeded === (roll(16) === 0)) continue;
    open.set(from, open.get(from) + bit).set(to, open.get(to) + back);
    passages.push([from, to], [to, from]);
  }
  const routes = (path, end) =>
    path.at(-1) === end
      ? 1
      : passages
          .filter(([from, to]) => from === path.at(-1) && !path.includes(to))
          .reduce((sum, [, to]) => sum + routes([...path, to], end), 0);
  const [start, goal] = [plain[roll(plain.length)], plain[roll(plain.length)]];
  const digit = (cell) => (bridges.includes(cell) ? "f" : open.get(cell).toString(16));
  const puzzle = {
    grid: "weave",
    rows: grid(width, height, (x, y) => digit(cells[y * width + x])),
    bridges: bridges.map(({ at }) => ({ at, over: roll(2) === 0 ? "ns" : "ew" })),
    start: start.at,
    goal: goal.at,
    enclosed: true,
  };
  return {
    record: { kind: "maze", puzzle },
    routes: routes([start], goal),
    perfect: plain.every((cell) => routes([start], cell) === 1),
  };
}
