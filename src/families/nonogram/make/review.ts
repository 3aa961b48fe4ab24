import type { Memory, Review } from "../../../kit/kind.ts";

/** Puzzles from the stock were made with no book in view, so a picture may come twice among them. */
export function reviewNonograms({ book }: Pick<Memory<"nonogram">, "book">): Review {
  const measures = Array.from(book, (record) => record.measures ?? {});
  const pictures = measures.flatMap(({ picture }) => picture ?? []);
  const repeated = new Set(pictures.filter((picture, at) => pictures.indexOf(picture) < at));
  const value = measures.filter(({ mended }) => Number(mended) > 0).length;
  const warning = `These pictures come more than once: ${[...repeated].join(", ")}. Swap one of each with \`puzzlepress replace\`.`;
  return {
    counts: [{ key: "mendedPictures", label: "Mended pictures", value, of: measures.length }],
    warnings: repeated.size > 0 ? [warning] : [],
  };
}
