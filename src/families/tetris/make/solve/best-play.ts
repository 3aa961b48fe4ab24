/**
 * The best play for an objective, by beam searches of growing width.
 *
 * Invariant: a position leaves the beam only where another has the same field and queue and is no
 * worse, where its bound cannot beat the best play so far, or for lack of room. A pass that never
 * lacked room has therefore proved its answer.
 */

import { bitCount } from "../../../../kit/bits.ts";
import type { Budget } from "../../../../kit/budget.ts";
import {
  afterLanding,
  coveredSquares,
  type Field,
  fieldKey,
  fullRow,
  type Landing,
  squaresOf,
  stackHeight,
} from "../../model/field.ts";
import type { Rules } from "../../model/game.ts";
import { landings } from "../../model/landings.ts";
import type { Objective } from "../../schema.ts";
import { nextPieces, type Play } from "./hold.ts";

export interface Goal {
  readonly rules: Rules;
  readonly objective: Objective;
  readonly hasHold?: boolean;
}

export interface Best {
  /** `pieces` goes on with those that never fell. Absent where no play places all, for `height`. */
  readonly play?: Play & { readonly score: number };
  readonly isProved: boolean;
}

interface Node {
  readonly field: Field;
  readonly queue: string;
  /** More is better, so for `height` it is the highest row, negated. */
  readonly value: number;
  readonly from?: { readonly node: Node; readonly piece: string; readonly landing: Landing };
}

/** How much wider each pass is than the last, and the widest, which takes about 400 MB. */
const WIDENING = 4;
const WIDEST = 4 ** 8;

/** The most rows that so many pieces could complete, if they could take any shape. */
function rowsWithin(field: Field, pieces: number, width: number): number {
  let [squares, rows] = [4 * pieces, 0];
  for (const gap of field.map((row) => width - bitCount(row)).sort((a, b) => a - b)) {
    if (gap > squares) return rows;
    squares -= gap;
    rows++;
  }
  return rows + Math.floor(squares / width);
}

/** A value that no play from here can pass. */
function boundOf({ field, queue, value }: Node, { objective, rules }: Goal): number {
  if (objective === "height") return value;
  if (objective === "pieces") return value + queue.length;
  const rows = rowsWithin(field, queue.length, rules.width);
  if (objective === "rows") return value + rows;
  return value + Math.min(Math.floor(rows / 4), queue.split("I").length - 1);
}

/** Only a guide to which positions to keep: low, smooth stacks with no covered squares come first. */
function promiseOf(node: Node, goal: Goal): number {
  const { field } = node;
  const inner = fullRow(goal.rules.width - 1);
  const edges = field.reduce((count, row) => count + bitCount((row ^ (row >> 1)) & inner), 0);
  const untidiness = 6 * coveredSquares(field) + edges + field.length;
  return 10 * (boundOf(node, goal) + (goal.objective === "tetrises" ? node.value : 0)) - untidiness;
}

function childOf(node: Node, piece: string, queue: string, landing: Landing, goal: Goal): Node {
  const field = afterLanding(node.field, landing, goal.rules.width);
  const top = landing.y + landing.shape.masks.length;
  const cleared = Math.max(node.field.length, top) - field.length;
  const gains = {
    rows: cleared,
    tetrises: cleared >> 2,
    pieces: 1,
    height: Math.min(0, -top - node.value),
  };
  return {
    field,
    queue,
    value: node.value + gains[goal.objective],
    from: { node, piece, landing },
  };
}

function childrenOf(node: Node, goal: Goal): Node[] {
  return nextPieces(node.queue, goal.hasHold ?? false).flatMap(([piece, rest]) =>
    landings(node.field, piece, goal.rules, goal.rules.height).map((landing) =>
      childOf(node, piece, rest, landing, goal),
    ),
  );
}

interface Pass {
  readonly best?: Node;
  readonly isWhole: boolean;
}

function beamPass(
  start: Node,
  goal: Goal,
  room: number,
  known: Node | undefined,
  budget: Budget,
): Pass {
  let [best, beam, isWhole] = [known, [start], true];
  const isHopeful = (node: Node): boolean => !best || boundOf(node, goal) > best.value;
  while (beam.length > 0) {
    const next = new Map<string, Node>();
    for (const node of beam.filter(isHopeful)) {
      const children = childrenOf(node, goal);
      for (const child of children) {
        const isPlay = goal.objective !== "height" || child.queue === "";
        if (isPlay && (!best || child.value > best.value)) best = child;
        // At one depth, queues differ only in the piece that is held at their head.
        const key = child.queue.slice(0, 1) + fieldKey(child.field, goal.rules.width);
        const rival = next.get(key);
        if ((!rival || child.value > rival.value) && isHopeful(child)) next.set(key, child);
      }
      if (!budget.spend(1 + children.length)) return { best, isWhole: false };
    }
    beam = [...next.values()].filter(isHopeful);
    if (beam.length <= room) continue;
    isWhole = false;
    const ranked = beam.map((node) => ({ node, promise: promiseOf(node, goal) }));
    beam = ranked
      .sort((a, b) => b.promise - a.promise)
      .slice(0, room)
      .map(({ node }) => node);
  }
  return { best, isWhole };
}

function playTo(end: Node): Best["play"] {
  const steps: NonNullable<Node["from"]>[] = [];
  for (let node = end; node.from; node = node.from.node) steps.unshift(node.from);
  return {
    pieces: steps.map(({ piece }) => piece).join("") + end.queue,
    placements: steps.map(({ landing }) => squaresOf(landing)),
    score: Math.abs(end.value),
  };
}

export function bestPlay(field: Field, queue: string, goal: Goal, budget: Budget): Best {
  const start = {
    field: field.slice(0, stackHeight(field)),
    queue,
    value: 0,
  };
  let pass: Pass = { best: goal.objective === "height" ? undefined : start, isWhole: false };
  for (let room = 1; !pass.isWhole && budget.left > 0 && room <= WIDEST; room *= WIDENING) {
    pass = beamPass(start, goal, room, pass.best, budget);
  }
  const isAtBound = pass.best?.value === boundOf(start, goal);
  return { play: pass.best && playTo(pass.best), isProved: pass.isWhole || isAtBound };
}
