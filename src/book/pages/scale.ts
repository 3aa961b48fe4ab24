/** How large a drawing is printed: small ones grow to use their room, and neighbours match. */

import type { Drawing, Fitted, Frame, Scale } from "../../kit/drawing.ts";
import { enlarged } from "./enlarged.ts";

/** A drawing and its room. */
export interface Subject {
  readonly frame: Frame;
  draw(frame: Frame): Fitted;
}

/** Beyond these, clues look like headings. */
const GROWTHS = [1.12, 1.25, 1.4];
/** A drawing that takes this much of its room's height is left alone. */
const FULL = 0.88;
/** A grid is not shrunk to match a neighbour whose cells are less than this share of its own. */
const LEAST_MATCH = 0.55;

interface Drawn {
  readonly drawing: Drawing;
  readonly isRoomy: boolean;
  readonly scale?: Scale;
}

/** Drawn for a smaller room and then enlarged, type and all. `scale` is in that room's points. */
function drawnAt({ frame, draw }: Subject, growth: number, scale?: Scale): Drawn | undefined {
  const fitted = draw({
    ...frame,
    width: frame.width / growth,
    height: frame.height / growth,
    typeSize: scale?.typeSize ?? frame.typeSize,
    mostCell: scale?.cell,
    mayContinue: false,
  });
  if (fitted.status !== "drawn") return undefined;
  return { ...fitted, drawing: enlarged(fitted.drawings[0], growth) };
}

function cellOf({ drawing }: Drawn): number {
  return drawing.regions?.[0]?.unit[1] ?? drawing.height;
}

/** The most that it gains from growing: it must fill more of its room, and no cell may shrink. */
export function growthOf(subject: Subject, height: number): number {
  if (height >= FULL * subject.frame.height) return 1;
  let [growth, best] = [1, drawnAt(subject, 1)];
  for (const next of GROWTHS) {
    const drawn = drawnAt(subject, next);
    if (!best || !drawn || (best.isRoomy && !drawn.isRoomy)) break;
    const gains = drawn.drawing.height > best.drawing.height * 1.02;
    if (!gains || cellOf(drawn) < cellOf(best) * 0.98) break;
    [growth, best] = [next, drawn];
  }
  return growth;
}

export function scaleOf(subject: Subject, growth: number): Scale | undefined {
  return drawnAt(subject, growth)?.scale;
}

/** At the smallest scale among its neighbours, where its kind says what scale it has. */
export function matched(
  subject: Subject,
  growth: number,
  neighbours: () => readonly (Scale | undefined)[],
): Drawing | undefined {
  const own = drawnAt(subject, growth);
  const { cell } = own?.scale ?? {};
  if (cell === undefined) return own?.drawing;
  const near = neighbours().flatMap((it) => (it && it.cell >= cell * LEAST_MATCH ? [it] : []));
  if (near.length < 2) return own?.drawing;
  const least = (key: keyof Scale): number => Math.min(...near.map((it) => it[key]));
  return (drawnAt(subject, growth, { cell: least("cell"), typeSize: least("typeSize") }) ?? own)
    ?.drawing;
}
