import { GROUP_NAMES } from "../../../art/picture-names.ts";
import { gallery } from "../../../art/pictures/gallery.ts";
import { toSvg } from "../../../io/svg.ts";
import { defineCommand, EXIT } from "../../../kit/command.ts";
import { centredText, compose, wrap } from "../../../kit/compose.ts";
import type { Drawing } from "../../../kit/drawing.ts";
import { UserError } from "../../../kit/errors.ts";
import { printResult } from "../../../terminal/output.ts";
import { runBoxes } from "../draw/answer.ts";
import { pictureOf } from "../make/bundled.ts";
import { RENDITIONS, type Rendition, subjectsIn } from "../pictures/collection.ts";

const TERMINAL_COLUMNS = 96;
/** In points. */
const TILE = { width: 76, height: 92, picture: 60, line: 11, columns: 12 };

function listing(renditions: readonly Rendition[]): string {
  const present = new Set(renditions.map(({ name }) => name));
  const lists = GROUP_NAMES.filter((group) => group !== "all").flatMap((group) => {
    const names = subjectsIn(group).filter((name) => present.has(name));
    const lines = wrap(names.join(", "), TERMINAL_COLUMNS, { size: 1 }, (text) => text.length);
    return names.length > 0 ? [`${group}:`, ...lines].join("\n  ") : [];
  });
  return [...lists, `\n${present.size} pictures.`].join("\n");
}

function tile(rendition: Rendition): Drawing {
  const { rows, rating } = pictureOf(rendition, gallery);
  const cell = TILE.picture / rendition.side;
  const [left, top] = [(TILE.width - rows[0].length * cell) / 2, TILE.picture - rows.length * cell];
  const polygons = runBoxes(rows).map((box) =>
    box.map((it, at) => it * cell + (at % 2 ? top : left)),
  );
  const labels = [rendition.name, rating.grade].map((text, at) => {
    const strip = { x: 0, y: TILE.picture + at * TILE.line, width: TILE.width, height: TILE.line };
    return centredText(text, strip, { size: 8, ink: at ? "muted" : "text" });
  });
  const { width, height } = TILE;
  return {
    width,
    height,
    shapes: [{ type: "polygons", polygons, rule: "nonzero", fill: "block" }, ...labels],
  };
}

function contactSheet(renditions: readonly Rendition[]): Drawing {
  const { width, height, columns } = TILE;
  return compose(
    renditions.map((rendition, at) => ({
      drawing: tile(rendition),
      x: (at % columns) * width,
      y: Math.floor(at / columns) * height,
    })),
  );
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .option("size", { type: "string", describe: "Only those drawn at this many cells a side" })
      .option("svg", {
        type: "boolean",
        describe: "Print a sheet that shows them, with their grades",
      }),
  async run({ size, svg }) {
    const sides = [...new Set(RENDITIONS.map(({ side }) => side))];
    const chosen = RENDITIONS.filter(({ side }) =>
      size === undefined ? !svg : side === Number(size),
    );
    if (chosen.length === 0) throw new UserError(`give --size as one of ${sides.join(", ")}.`);
    await printResult(svg ? toSvg(contactSheet(chosen), { margin: 18 }) : listing(chosen));
    return EXIT.done;
  },
});
