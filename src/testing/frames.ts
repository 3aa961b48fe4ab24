import { gallery } from "../art/pictures/gallery.ts";
import { measureBundled } from "../io/fonts.ts";
import { syllablesOf } from "../io/hyphenation.ts";
import type { Frame } from "../kit/drawing.ts";
import { LANGUAGES } from "../kit/language.ts";
import type { Phrasebook } from "../kit/phrasebook.ts";

/** By default, about the room for one puzzle on an A4 page. */
export function frame(changes: Partial<Frame> = {}): Frame {
  return {
    width: 490,
    height: 680,
    language: "en",
    typeSize: 10.5,
    leastType: 7,
    leastLine: 0.75,
    mayContinue: true,
    gallery,
    syllablesOf,
    measure: measureBundled,
    ...changes,
  };
}

/** The extremes that every kind must lay out in. */
export const FRAMES = {
  a4: frame(),
  pocket: frame({ width: 280, height: 450, typeSize: 9.5, language: "de" }),
  largePrint: frame({ width: 500, height: 610, typeSize: 16, leastType: 16 }),
};

/** Each of those frames in each language of a text, by a name such as `pocket, de`. */
export function everyFrame({ files }: Phrasebook): [name: string, frame: Frame][] {
  // Any other language prints the English text again.
  const languages = LANGUAGES.filter((language) => files[language]);
  return Object.entries(FRAMES).flatMap(([name, room]) =>
    languages.map((language): [string, Frame] => [`${name}, ${language}`, { ...room, language }]),
  );
}
