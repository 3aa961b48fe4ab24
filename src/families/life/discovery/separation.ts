/**
 * Splits a pattern into parts that do not depend on one another.
 *
 * Every live cell of every generation starts as its own part. Cells are joined to those that they
 * touch and those that they were born of, and a part is joined to another that keeps it from giving
 * birth. Invariant at the end: each part, run alone, does just what it did in the whole. So a
 * pseudo-object, such as two blocks side by side, falls apart, and an aircraft carrier does not.
 */

import { type Cells, populationOf, type Rule } from "../model/pattern.ts";

/** A place is one exact number while its cell is within 2^25 of the origin. */
const ROW = 2 ** 27;
const WINDOW = [-ROW, 0, ROW].flatMap((row) => [row - 1, row, row + 1]);
/** The places within two cells that come earlier in reading order. */
const NEARBY = [-2 * ROW, -ROW, 0]
  .flatMap((row) => [row - 2, row - 1, row, row + 1, row + 2])
  .filter((offset) => offset < 0);

interface Partition {
  partOf(member: number): number;
  join(one: number, other: number): void;
}

function partition(members: number): Partition {
  const parents = new Int32Array(members).map((_, member) => member);
  const partOf = (member: number): number => {
    let at = member;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  };
  const join = (one: number, other: number): void => {
    parents[partOf(one)] = partOf(other);
  };
  return { partOf, join };
}

function placesOf(cells: Cells): number[] {
  const places: number[] = [];
  for (let at = 0; at < cells.length; at += 2) places.push(cells[at + 1] * ROW + cells[at]);
  return places;
}

/** The cells by their parts. The first of them is member `first` of the partition. */
function grouped(cells: Cells, parts: Partition, first: number): Cells[] {
  const groups = new Map<number, number[]>();
  for (let at = 0; at < cells.length; at += 2) {
    const part = parts.partOf(first + at / 2);
    const group = groups.get(part) ?? [];
    group.push(cells[at], cells[at + 1]);
    groups.set(part, group);
  }
  return Array.from(groups.values(), (group) => new Int32Array(group));
}

/** The groups of cells that are too far from one another to share a neighbour. */
export function clusters(cells: Cells): Cells[] {
  const places = placesOf(cells);
  const members = new Map(places.map((place, member) => [place, member]));
  const parts = partition(places.length);
  for (const [member, place] of places.entries()) {
    for (const offset of NEARBY) parts.join(member, members.get(place + offset) ?? member);
  }
  return grouped(cells, parts, 0);
}

/** The last of these successive generations, in the parts that kept to themselves throughout. */
export function independentParts(history: readonly Cells[], rule: Rule): Cells[] {
  const parts = partition(history.reduce((sum, cells) => sum + populationOf(cells), 0));
  const crowds: number[][] = [];
  let first = 0;
  for (let generation = 0; generation < history.length - 1; generation++) {
    const [now, next] = [history[generation], history[generation + 1]].map(placesOf);
    const windows = windowsOf(now, first);
    for (const [at, place] of [...now, ...next].entries()) {
      for (const member of windows.get(place) ?? []) parts.join(first + at, member);
    }
    for (const members of windows.values()) {
      const part = parts.partOf(members[0]);
      if (members.some((member) => parts.partOf(member) !== part)) crowds.push(members);
    }
    first += now.length;
  }
  // Where only two parts meet, it is clear which one needs which, so those go first.
  while (joinInhibitors(crowds, parts, rule, 2) || joinInhibitors(crowds, parts, rule, 8));
  return grouped(history[history.length - 1], parts, first);
}

/** For each place, the live cells of its 3x3 window. */
function windowsOf(places: readonly number[], first: number): Map<number, number[]> {
  const windows = new Map<number, number[]>();
  for (const [at, place] of places.entries()) {
    for (const offset of WINDOW) {
      const members = windows.get(place + offset);
      if (members) members.push(first + at);
      else windows.set(place + offset, [first + at]);
    }
  }
  return windows;
}

/** A crowd surrounds a cell that stays dead. Tells whether any parts had to be joined. */
function joinInhibitors(
  crowds: readonly number[][],
  parts: Partition,
  rule: Rule,
  mostParts: number,
): boolean {
  let hasJoined = false;
  for (const crowd of crowds) {
    const owners = crowd.map(parts.partOf);
    const distinct = [...new Set(owners)];
    if (distinct.length < 2 || distinct.length > mostParts) continue;
    const fertile = distinct.findIndex(
      (part) => (rule.birth >> owners.filter((owner) => owner === part).length) & 1,
    );
    if (fertile < 0) continue;
    parts.join(distinct[fertile], distinct[fertile === 0 ? 1 : 0]);
    hasJoined = true;
  }
  return hasJoined;
}
