import { gallery } from "../../src/art/pictures/gallery.ts";
import { maze } from "../../src/families/maze/kinds.ts";
import { GRADES } from "../../src/proof/record.ts";
import { faultsInInk } from "../families/maze/flood.ts";
import { makeMaze, routeSpan, several, shareLonger } from "../families/maze/support.ts";
import { mean, WALKERS, walks } from "../families/maze/walkers.ts";
import { frame } from "../support/frames.ts";
import { drawn } from "../support/kind.ts";
import type { Figure } from "./figures.ts";

const SHAPES = gallery.names("shapes");

function* routes(): Generator<Figure> {
  for (const look of [{}, { age: 4 }, { age: 6, art: true }]) {
    const spans = SHAPES.map((mask) => routeSpan(makeMaze({ ...look, mask, grade: "easy" }, mask)));
    yield {
      name: `${SHAPES.length} easy shapes, ${JSON.stringify(look)}: the route's box covers half`,
      value: 100 * mean(spans.map((span) => Number(span >= 0.5))),
      unit: "%",
      atLeast: 90,
    };
  }
}

function* grades(): Generator<Figure> {
  const styles = [
    { width: 20, height: 20 },
    { mask: "whale", width: 24 },
    { picture: "heart", width: 30 },
  ];
  for (const style of styles) {
    const batches = GRADES.map((grade) => several(24, { ...style, grade }).map((it) => it.puzzle));
    const walked = Object.values(WALKERS).map((walker) => batches.map((it) => walks(walker, it)));
    for (const step of [1, 2]) {
      yield {
        name: `${JSON.stringify(style)}: ${GRADES[step]} outwalks ${GRADES[step - 1]}, over all walkers`,
        value: 100 * mean(walked.map((byGrade) => shareLonger(byGrade[step - 1], byGrade[step]))),
        unit: "% of pairs",
        atLeast: 85,
      };
    }
  }
}

async function pixels(): Promise<Figure> {
  let faulty = 0;
  for (const [at, mask] of SHAPES.entries()) {
    const grid = ["square", "hex", "triangle"][at % 3];
    const { puzzle } = makeMaze({ mask, grid, age: 4 + (at % 5) }, at);
    faulty += Math.sign((await faultsInInk(drawn(maze.page.draw(puzzle, frame()))[0])).length);
  }
  return {
    name: "Shapes with a leak or a loop in their pixels",
    value: faulty,
    unit: "",
    atMost: 0,
  };
}

export async function* measure(): AsyncGenerator<Figure> {
  yield* routes();
  yield* grades();
  yield await pixels();
}
