// Every bundled nonogram, proved by the checker and counted by size and grade.

import { gallery } from "../../src/art/pictures/gallery.ts";
import { nonogramChecker } from "../../src/families/nonogram/check/index.ts";
import { pictureOf } from "../../src/families/nonogram/make/bundled.ts";
import { puzzleOf } from "../../src/families/nonogram/model/runs.ts";
import { RENDITIONS } from "../../src/families/nonogram/pictures/collection.ts";
import { checkersOf } from "../../src/proof/checker.ts";
import { checkRecord } from "../../src/proof/index.ts";
import { GRADES } from "../../src/proof/record.ts";
import type { Figure } from "./figures.ts";

export async function* measure(): AsyncGenerator<Figure> {
  const checkers = checkersOf([nonogramChecker]);
  const all = RENDITIONS.map((rendition) => ({ ...rendition, ...pictureOf(rendition, gallery) }));
  const subjects = (some: typeof all) => new Set(some.map(({ name }) => name)).size;
  for (const size of new Set(all.map(({ side }) => side))) {
    const own = all.filter(({ side }) => side === size);
    const byGrade = GRADES.map((grade) => subjects(own.filter((it) => it.rating.grade === grade)));
    yield { name: `Pictures at ${size}`, value: subjects(own), unit: `(${byGrade.join(", ")})` };
  }
  const unproved = all.filter(({ rows }) => {
    const record = { kind: "nonogram", puzzle: puzzleOf(rows), solution: { rows } };
    return checkRecord(checkers, record).status !== "verified";
  });
  const changes = all.map(({ changed }) => changed.length);
  const contradictions = Math.max(...all.map(({ rating }) => rating.contradictions));
  yield { name: "Pictures in all", value: subjects(all), unit: "", atLeast: 150 };
  yield { name: "Not verified", value: unproved.length, unit: `of ${all.length}`, atMost: 0 };
  yield { name: "Mended", value: changes.filter(Boolean).length, unit: `of ${all.length}` };
  yield { name: "Most cells changed", value: Math.max(...changes), unit: "" };
  yield { name: "Most contradictions", value: contradictions, unit: "", atMost: 6 };
}
