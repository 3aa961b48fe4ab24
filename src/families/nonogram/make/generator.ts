/**
 * Looks through the pictures that the book has not used for one whose puzzle has the slot's grade
 * and fits its page. A picture is never changed to make it harder.
 */

import type { Budget } from "../../../kit/budget.ts";
import type { Attempt, Earlier, Generator } from "../../../kit/kind.ts";
import type { Random } from "../../../kit/random.ts";
import type { Supplies } from "../../../kit/supplies.ts";
import { holds, holdsMost, roomOf, tooSmall } from "../draw/room.ts";
import { puzzleOf } from "../model/runs.ts";
import { RENDITIONS, type Rendition, subjectsIn } from "../pictures/collection.ts";
import { captionOf, subjectOf } from "./naming.ts";
import { bundledOffer, type Offer, ownOffers, rankOf } from "./offers.ts";
import {
  isFile,
  type NonogramParams,
  type NonogramSettings,
  nonogramParams,
  planNonogram,
  SIDES,
} from "./settings.ts";

/** Cells read while an owner's picture is mended: about five seconds. */
const STEPS = 1.5e7;

export const nonogramGenerator: Generator<"nonogram", NonogramParams, NonogramSettings> = {
  version: 1,
  params: nonogramParams,
  needs: ({ picture = [] }) =>
    [picture]
      .flat()
      .filter(isFile)
      .map((source) => ({ type: "mask", source })),
  plan: planNonogram,
  demands: ({ width, height }) => ({
    claim: "unique",
    traits: { width: width ?? SIDES, height: height ?? SIDES, givens: 0 },
  }),
  misfit: ({ width, height }, page) =>
    !width || !height || holdsMost({ width, height }, roomOf(page))
      ? undefined
      : tooSmall({ width, height }),
  keepsOrder: ({ picture }) => Array.isArray(picture) && picture.some(isFile),
  steps: () => STEPS,
  recall: {
    isWanted: () => true,
    most: Number.MAX_SAFE_INTEGER,
    isExclusive: true,
    traceOf: ({ measures }) => String(measures?.picture ?? ""),
  },
  generate,
};

function generate(
  settings: NonogramSettings,
  random: Random,
  budget: Budget,
  supplies: Supplies,
  earlier: Earlier<"nonogram"> = { book: [], series: [] },
): Attempt<"nonogram"> {
  const { picture } = settings;
  if (!picture) return fromGroups(settings, random, supplies, earlier);
  if (earlier.book.includes(subjectOf(picture))) {
    const reason = `An earlier puzzle of the book has the picture "${picture}". Name each picture once, and put sections that name pictures before those that use groups.`;
    return { status: "impossible", reason };
  }
  const offers = isFile(picture)
    ? ownOffers(supplies.mask(picture), settings, budget)
    : inOrder([picture], settings, random).flatMap(
        (rendition) => bundledOffer(rendition, settings, supplies.gallery) ?? [],
      );
  const refused: Offer[] = [];
  for (const offer of offers) {
    if (suits(offer, settings)) return made(picture, offer, settings, supplies);
    refused.push(offer);
  }
  return { status: "impossible", reason: whyNot(picture, refused, settings) };
}

function fromGroups(
  settings: NonogramSettings,
  random: Random,
  supplies: Supplies,
  { book, series }: Earlier<"nonogram">,
): Attempt<"nonogram"> {
  const { groups = [], reserved = [], grade, width, height } = settings;
  const taken = new Set([...book, ...reserved]);
  const free = groups.flatMap(subjectsIn).filter((name) => !taken.has(name));
  const fresh = free.filter((name) => !series.includes(name));
  const familiar = free.filter((name) => series.includes(name));
  const renditions = [
    ...inOrder(fresh, settings, random),
    // These are not ranked, so that another try can get past a size that the series has had.
    ...random.shuffle(inOrder(familiar, settings, random)),
  ];
  for (const rendition of renditions) {
    const offer = bundledOffer(rendition, settings, supplies.gallery);
    if (offer && suits(offer, settings)) return made(rendition.name, offer, settings, supplies);
  }
  const sort = [grade, width && `${width} x ${height}`, "nonogram"].filter(Boolean).join(" ");
  const reason = `No picture of "${groups.join(", ")}" is left for a further ${sort} on this page, and none comes twice in a book. Lower count, leave out the size or the grade, or add pictures of your own.`;
  return { status: "impossible", reason };
}

function inOrder(
  names: readonly string[],
  settings: NonogramSettings,
  random: Random,
): Rendition[] {
  const wanted = new Set(names);
  const renditions = RENDITIONS.filter((it) => wanted.has(it.name) && rankOf(it, settings) >= 0);
  return random.shuffle(renditions).sort((a, b) => rankOf(a, settings) - rankOf(b, settings));
}

function suits({ rows, rating }: Offer, { grade, room }: NonogramSettings): boolean {
  return (!grade || rating.grade === grade) && (!room || holds(puzzleOf(rows), room));
}

function made(
  picture: string,
  { rows, changed, rating, credits }: Offer,
  { language }: NonogramSettings,
  { gallery }: Supplies,
): Attempt<"nonogram"> {
  const { grade, score, rounds, contradictions } = rating;
  return {
    status: "made",
    puzzle: puzzleOf(rows),
    solution: { rows, caption: captionOf(picture, language, gallery) },
    grade,
    measures: {
      picture: subjectOf(picture),
      mended: changed.length,
      rounds,
      contradictions,
      score,
    },
    ...(credits && { credits }),
  };
}

function whyNot(picture: string, refused: readonly Offer[], { grade }: NonogramSettings): string {
  if (refused.some(({ rating }) => !grade || rating.grade === grade)) {
    return `The numbers of "${picture}" do not fit the page. Lower width and height, or use a larger page.`;
  }
  if (refused.length > 0) {
    const grades = refused.map(
      (it) => `${it.rating.grade} at ${it.rows[0].length} x ${it.rows.length}`,
    );
    return `"${picture}" is not ${grade}, but ${[...new Set(grades)].join(", ")}. A picture decides its own grade, so leave out grade, or try another size.`;
  }
  if (isFile(picture)) {
    return `"${picture}" gives no fair puzzle, even with some cells changed. Try another size, or a bolder picture with fewer thin or scattered marks.`;
  }
  const sides = new Set(RENDITIONS.filter(({ name }) => name === picture).map(({ side }) => side));
  return `"${picture}" is not drawn at this size. Set width and height to ${[...sides].join(", ")}, or leave them out.`;
}
