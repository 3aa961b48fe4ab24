import { drawPicture } from "../../art/picture.ts";
import { namesIn, PICTURE_NAMES } from "../../art/picture-names.ts";
import { loadPicture } from "../../art/pictures/load.ts";
import { toSvg } from "../../io/svg.ts";
import { defineCommand, EXIT } from "../../kit/command.ts";
import { centredText, compose, wrap } from "../../kit/compose.ts";
import type { Drawing } from "../../kit/drawing.ts";
import { printResult } from "../../terminal/output.ts";

const TERMINAL_COLUMNS = 96;
/** In points. */
const TILE = { side: 72, picture: 48, columns: 12 };

function listing(): string {
  const groups = new Set(PICTURE_NAMES.map(({ group }) => group));
  const shapes = new Set(namesIn("shapes"));
  const lists = Array.from(groups, (heading) => {
    const names = namesIn("pictures", heading).map((name) =>
      shapes.has(name) ? `${name}*` : name,
    );
    const lines = wrap(names.join(", "), TERMINAL_COLUMNS, { size: 1 }, (text) => text.length);
    return [`${heading}:`, ...lines].join("\n  ");
  });
  return [...lists, "\n* is also a shape, which a group deals to `mask`."].join("\n");
}

function contactSheet(): Drawing {
  const { side, picture, columns } = TILE;
  return compose(
    PICTURE_NAMES.flatMap(({ name }, at) => {
      const [x, y] = [(at % columns) * side, Math.floor(at / columns) * side];
      const drawing = drawPicture(loadPicture(name), { width: picture, height: picture });
      const strip = { x: 0, y: 0, width: side, height: 14 };
      const label = { ...strip, shapes: [centredText(name, strip, { size: 9 })] };
      return [
        { drawing, x: x + (side - drawing.width) / 2, y: y + picture - drawing.height },
        { drawing: label, x, y: y + picture },
      ];
    }),
  );
}

export const command = defineCommand({
  options: (yargs) =>
    yargs.option("svg", { type: "boolean", describe: "Print a sheet that shows them, as SVG" }),
  async run({ svg }) {
    await printResult(svg ? toSvg(contactSheet(), { margin: 18 }) : listing());
    return EXIT.done;
  },
});
