import { expect } from "vitest";
import { stepBudget } from "../../src/kit/budget.ts";
import type { Drawing, Fitted, Frame, Shape } from "../../src/kit/drawing.ts";
import type { Kind } from "../../src/kit/kind.ts";
import { seededRandom } from "../../src/kit/random.ts";
import type { Supplies } from "../../src/kit/supplies.ts";
import type { KindName, RecordOf } from "../../src/proof/record.ts";
import { frame } from "./frames.ts";

export interface MakeOptions {
  supplies?: Partial<Supplies>;
  page?: Frame;
  index?: number;
}

/** One attempt at a slot, as a job would make it. */
export function attempt<Name extends KindName>(
  kind: Kind<Name>,
  params: object,
  seed: string | number,
  { supplies = {}, page = frame(), index = 0 }: MakeOptions = {},
) {
  const { generator } = kind;
  if (!generator) throw new Error(`${kind.name} has no generator`);
  const slot = { index, sectionSeed: "section", page, supplies: supplies as Supplies };
  const settings = generator.plan(generator.params.parse(params), slot);
  const budget = stepBudget(generator.steps(settings));
  return generator.generate(settings, seededRandom(String(seed)), budget, slot.supplies);
}

/** The record of the first attempt that makes a puzzle. It has not been checked. */
export function make<Name extends KindName>(
  kind: Kind<Name>,
  params: object = {},
  seed: string | number = 1,
  options: MakeOptions = {},
) {
  let reason = "";
  for (let tries = 0; tries < 30; tries++) {
    const made = attempt(kind, params, `${seed}/${tries}`, options);
    if (made.status === "made") {
      const { status: _, ...candidate } = made;
      return { kind: kind.name, ...candidate } as RecordOf<Name> & typeof candidate;
    }
    reason = made.reason;
    if (made.status === "impossible") break;
  }
  throw new Error(`No ${kind.name} was made: ${reason}`);
}

export function drawn(fitted: Fitted | undefined) {
  if (fitted?.status !== "drawn") throw new Error(`Not drawn: ${fitted?.reason}`);
  return fitted.drawings;
}

/** Half a point of slack, for the half of a border that lies outside its path. */
const SLACK = 0.51;

/** Nothing reaches outside the drawing or the frame, and nothing is under the frame's limits. */
export function expectWithin(drawing: Drawing, room: Frame) {
  expect(drawing.width).toBeLessThanOrEqual(room.width + 0.01);
  expect(drawing.height).toBeLessThanOrEqual(room.height + 0.01);
  const faults = drawing.shapes.flatMap((shape) => {
    const { xs, ys } = extent(shape, room);
    const isOutside =
      xs.some((x) => !(x >= -SLACK && x <= drawing.width + SLACK)) ||
      ys.some((y) => !(y >= -SLACK && y <= drawing.height + SLACK));
    const isFaint =
      shape.type === "text"
        ? shape.size < room.leastType - 1e-6
        : shape.stroke !== undefined && shape.stroke.width < room.leastLine - 1e-6;
    const fault = (isOutside && "outside") || (isFaint && "under the limit");
    return fault ? [`${fault}: ${JSON.stringify(shape).slice(0, 200)}`] : [];
  });
  expect(faults.slice(0, 3)).toEqual([]);
}

function extent(shape: Shape, room: Frame) {
  if (shape.type === "lines" || shape.type === "polygons") {
    const points = (shape.type === "lines" ? shape.lines : shape.polygons).flat();
    return { xs: points.filter((_, at) => at % 2 === 0), ys: points.filter((_, at) => at % 2) };
  }
  const { x, y } = shape;
  switch (shape.type) {
    case "rect":
      return { xs: [x, x + shape.width], ys: [y, y + shape.height] };
    case "circle":
      return { xs: [x - shape.radius, x + shape.radius], ys: [y - shape.radius, y + shape.radius] };
    case "arcs": {
      const ends = shape.arcs.flatMap(({ radius, from, to }) =>
        [from, (from + to) / 2, to].map((angle) => ({ radius, angle })),
      );
      return {
        xs: ends.map(({ radius, angle }) => x + radius * Math.sin(angle)),
        ys: ends.map(({ radius, angle }) => y - radius * Math.cos(angle)),
      };
    }
    case "text": {
      const width = room.measure(shape.text, shape);
      const left = x - width * { left: 0, centre: 0.5, right: 1 }[shape.align ?? "left"];
      return { xs: [left, left + width], ys: [y - shape.size * 0.66, y] };
    }
  }
}
