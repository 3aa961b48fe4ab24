import type { Language } from "../../../kit/language.ts";
import { type Prose, rulesOfLife } from "./basics.ts";

const en = {
  heading: "Reading the guide",
  soups:
    "Scatter live cells at random on an endless grid, and after some hundreds of generations the " +
    "turmoil nearly always dies down. What is left are separate objects of three sorts:",
  types: [
    "A still life never changes. Its period is 1.",
    "An oscillator comes back to the same shape in the same place. Its period is the number of " +
      "generations that this takes.",
    "A spaceship comes back to the same shape in another place, and so travels for ever.",
  ],
  entries:
    "Each entry shows the phases of an object, numbered by generation, with dead cells left " +
    "blank. Its cells are counted in the first. The code under its name is its apgcode, by which " +
    "catalogues know it, even where it has no name. Cover the next phase and work it out yourself.",
};

const de: typeof en = {
  heading: "So lesen Sie die Einträge",
  soups:
    "Verstreut man lebende Zellen zufällig auf einem endlosen Gitter, so legt sich der Aufruhr " +
    "fast immer nach einigen hundert Generationen. Übrig bleiben einzelne Objekte dreier Arten:",
  types: [
    "Ein Stillleben ändert sich nie. Seine Periode ist 1.",
    "Ein Oszillator kehrt am selben Ort zu seiner Form zurück. Seine Periode ist die Zahl der " +
      "Generationen, die er dafür braucht.",
    "Ein Raumschiff kehrt an einem anderen Ort zu seiner Form zurück und reist so immer weiter.",
  ],
  entries:
    "Jeder Eintrag zeigt die Phasen eines Objekts, nach Generationen nummeriert; tote Zellen " +
    "bleiben leer. Gezählt sind die Zellen der ersten Phase. Die Namen sind die üblichen " +
    "englischen. Darunter steht der apgcode, unter dem Kataloge auch namenlose Objekte führen. " +
    "Decken Sie die nächste Phase ab und bestimmen Sie sie selbst.",
};

export function patternLesson(language: Language): Prose[] {
  const words = { en, de }[language];
  return [
    ...rulesOfLife(language),
    { type: "heading", text: words.heading },
    { type: "paragraph", text: words.soups },
    { type: "list", items: words.types },
    { type: "paragraph", text: words.entries },
  ];
}
