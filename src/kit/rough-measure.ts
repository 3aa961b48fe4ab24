/** Shaping a word is slow, and most of the cost of drawing a list of clues. Some uses can do without. */

import type { Frame } from "./drawing.ts";

type Measure = Frame["measure"];

const roughMeasures = new WeakMap<Measure, Measure>();

/** Adds up the widths of single characters, so it knows nothing of kerning or ligatures. */
export function roughly(measure: Measure): Measure {
  const rough = roughMeasures.get(measure) ?? byCharacters(measure);
  roughMeasures.set(measure, rough);
  return rough;
}

function byCharacters(measure: Measure): Measure {
  const faces = new Map<string, Map<string, number>>();
  return (text, style) => {
    const face = `${style.face} ${style.bold} ${style.italic}`;
    const known = faces.get(face) ?? new Map<string, number>();
    faces.set(face, known);
    let ems = 0;
    for (const character of text) {
      if (!known.has(character)) known.set(character, measure(character, { ...style, size: 1 }));
      ems += known.get(character) ?? 0;
    }
    return ems * style.size;
  };
}
