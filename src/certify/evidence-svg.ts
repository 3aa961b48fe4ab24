/** Evidence as a picture, with the marks in red. */

import { sketchMaze } from "../families/maze/draw/draw.ts";
import { toSvg } from "../io/svg.ts";
import { centredText, column, compose, paragraph, row } from "../kit/compose.ts";
import { BLACK, type Drawing, type Shape, WHITE } from "../kit/drawing.ts";
import type { Rows } from "../proof/grid.ts";
import type { Panel } from "./evidence.ts";
import { sheet } from "./picture.ts";

/** In points. */
const CELL = 22;
const GAP = 18;

export function evidenceSvg(caption: string, panels: readonly Panel[]): string {
  const frame = sheet();
  const titled = panels.map((panel) =>
    column([paragraph(panel.title, frame, { size: 11, bold: true }), drawPanel(panel)], GAP / 3),
  );
  const drawing = column(
    [paragraph(caption, frame, { size: 12 }), row(titled, 2 * GAP, "top")],
    GAP,
  );
  // Composing moves regions along with the shapes, so they carry the marks to their places.
  const highlights = (drawing.regions ?? [])
    .filter(({ name }) => name === "mark")
    .map(
      ({ x, y, width, height }): Shape => ({
        type: "rect",
        x,
        y,
        width,
        height,
        radius: width / 5,
        fill: BLACK,
      }),
    );
  return toSvg(drawing, { margin: GAP, highlights });
}

function drawPanel(panel: Panel): Drawing {
  switch (panel.type) {
    case "text": {
      const lines = panel.lines.map((line) =>
        paragraph(line, sheet(), { size: 12, bold: line.startsWith("[") }),
      );
      return compose(lines.map((drawing, at) => ({ drawing, x: 0, y: at * GAP })));
    }
    case "grid": {
      const centres = panel.marked.map(([x, y]) => [(x + 0.5) * CELL, (y + 0.5) * CELL] as const);
      return marked(drawGrid(panel.rows), centres, CELL);
    }
    case "maze": {
      const { drawing, scale, centreOf } = sketchMaze(panel.maze, sheet());
      const stroke = { width: 0.15 * scale, ink: 0.45, cap: "round" } as const;
      const route: Shape = { type: "lines", lines: [panel.route.flatMap(centreOf)], stroke };
      const shapes = panel.route.length > 0 ? [route, ...drawing.shapes] : drawing.shapes;
      return marked({ ...drawing, shapes }, panel.marked.map(centreOf), 0.6 * scale);
    }
  }
}

function marked(
  drawing: Drawing,
  centres: readonly (readonly [number, number])[],
  size: number,
): Drawing {
  const regions = centres
    .filter(([x, y]) => x > 0 && x < drawing.width && y > 0 && y < drawing.height)
    .map(([x, y]) => ({
      name: "mark",
      x: x - size / 2,
      y: y - size / 2,
      width: size,
      height: size,
      unit: [1, 1] as const,
    }));
  return { ...drawing, regions };
}

function drawGrid(rows: Rows): Drawing {
  const shapes = rows.flatMap((symbols, y) =>
    [...symbols].flatMap((symbol, x): Shape[] => {
      const box = { x: x * CELL, y: y * CELL, width: CELL, height: CELL };
      const square: Shape = {
        type: "rect",
        ...box,
        fill: symbol === "#" ? 0.45 : WHITE,
        stroke: { width: 0.5 },
      };
      if (symbol === "#" || symbol === ".") return [square];
      if (symbol !== "o") return [square, centredText(symbol, box, { size: 0.6 * CELL })];
      return [
        square,
        {
          type: "circle",
          x: box.x + CELL / 2,
          y: box.y + CELL / 2,
          radius: 0.32 * CELL,
          fill: BLACK,
        },
      ];
    }),
  );
  return { width: [...rows[0]].length * CELL, height: rows.length * CELL, shapes };
}
