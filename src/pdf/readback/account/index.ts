/** Holds a reader's account of a figure against the marks on its pages. */

import { flipped } from "../../../art/picture.ts";
import { loadPicture } from "../../../art/pictures/load.ts";
import type { Layout } from "../../../book/layout.ts";
import type { Account } from "../../../kit/account.ts";
import type { Points } from "../../../kit/drawing.ts";
import { Illegible, type Place } from "../../../kit/reader.ts";
import type { PrintedPage } from "../scan.ts";
import type { Strands } from "./cover.ts";
import { boundsOfPlace, grown, onPage, TOLERANCE, WrongMark } from "./places.ts";
import { type ShapeAccount, shapeAccount } from "./shapes.ts";
import { requireOneSize, type TextAccount, textAccount } from "./texts.ts";

interface PageAccount {
  readonly page: PrintedPage;
  readonly shapes: ShapeAccount;
  readonly texts: TextAccount;
}

/** In points. A line may run along the very edge of a room. */
const ROOM_EDGE = 1;
/** As a multiple of the weight that is due. */
const HEAVIEST = 1.5;
/** In ems. */
const NEAREST_CAPTION = 1.2;

/** Throws `Illegible` unless `give` accounts for all that lies in the rooms, and for nothing else. */
export function holdToAccount(
  pages: readonly PrintedPage[],
  rooms: readonly Place[],
  weights: Layout["weights"],
  give: (account: Account) => void,
): void {
  const accounts = pages.map((page): PageAccount => {
    const own = rooms
      .filter(({ origin }) => origin.page === page.number)
      .map((room) => grown(boundsOfPlace(room), ROOM_EDGE));
    const shapes = shapeAccount(page, own);
    return { page, shapes, texts: textAccount(page, own, shapes) };
  });
  const at = ({ origin }: Place): PageAccount => {
    const found = accounts.find(({ page }) => page.number === origin.page);
    if (found) return found;
    throw new Illegible(`it has no room on page ${origin.page}`);
  };
  give({
    rooms,
    lines: (place, role, lines, slack) =>
      at(place).shapes.lines(role, strands(place, lines, slack)),
    dashes: (place, role, lines) => at(place).shapes.lines(role, strands(place, lines), true),
    optionalLines: (place, role, lines, slack) =>
      at(place).shapes.optionalLines(role, strands(place, lines, slack)),
    weight(place, role, cells) {
      const plain = Math.max(1, cells * place.unit[1]);
      at(place).shapes.weight(role, HEAVIEST * plain * Math.max(1, weights?.[role] ?? 1));
    },
    fills: (place, role, polygons, slack) =>
      at(place).shapes.fills(role, strands(place, polygons.map(closed), slack)),
    sign(place, { through, ...paints }) {
      const [x, y] = onPage(place, through ?? []);
      at(place).shapes.sign({ ...paints, box: boundsOfPlace(place), through: through && [x, y] });
    },
    ornament: (place, paints) => at(place).shapes.ornament(boundsOfPlace(place), paints),
    picture: (place) => claimPicture(place, at(place)),
    symbols: (place, role = "text", only) => at(place).texts.symbols(place, role, only),
    words(places, role = "text") {
      const runs = places.flatMap((place) => at(place).texts.words(place, role));
      if (runs.length > 0) requireOneSize(runs, places[0].origin.page);
    },
    caption: (place, side, role = "text", ems = NEAREST_CAPTION) =>
      at(place).texts.caption(place, side, role, ems),
    rest: (roles = ["text"]) => accounts.flatMap(({ texts }) => texts.rest(roles)),
  });
  for (const { shapes, texts } of accounts) {
    texts.settle();
    shapes.settle();
  }
}

function strands(place: Place, lines: readonly Points[], slack = 0): Strands {
  const cell = Math.min(Math.abs(place.unit[0]), place.unit[1]);
  return { lines: lines.map((line) => onPage(place, line)), reach: TOLERANCE + slack * cell };
}

function closed(polygon: Points): Points {
  return [...polygon, polygon[0], polygon[1]];
}

/** It may face either way. */
function claimPicture(place: Place, { page, shapes }: PageAccount): void {
  const { left, top, right, bottom } = boundsOfPlace(place);
  const name = page.scan({ x: left, y: top, width: right - left, height: bottom - top }).picture();
  if (!name) throw new WrongMark("has a spoilt picture", page.number, [left, top]);
  const { line } = loadPicture(name);
  const scale = (right - left) / line.width;
  const box: Place = { ...line, origin: { ...place.origin, x: left }, unit: [scale, scale] };
  const claim = ({ layers }: typeof line): void =>
    shapes.fills("picture", strands(box, layers.flat().map(closed)), true);
  try {
    claim(line);
  } catch (error) {
    if (!(error instanceof Illegible)) throw error;
    claim(flipped(line));
  }
}
