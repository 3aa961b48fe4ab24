import { type Layer, leavesOf } from "../../src/book/cover/scene.ts";
import { composeCover } from "../../src/book/cover/wrap.ts";
import { designOf } from "../../src/book/design.ts";
import { manuscriptOf } from "../../src/book/manuscript.ts";
import { completed } from "../../src/registry/catalogue.ts";
import { mazes, pressOf } from "./books.ts";
import { catalogue, kindNamed } from "./catalogue.ts";

/** The cover of a book of so many pages, without printing the book. */
export async function composed(
  book: Record<string, unknown>,
  edition: object,
  records = mazes(3),
  { pages = 200, folder = "." } = {},
) {
  const press = await pressOf([{ profile: "kdp", trim: "6x9", ...edition }], book, folder);
  const [spec] = press.editions;
  const stored = records.map((record) => completed(record, kindNamed(record.kind)));
  const manuscript = manuscriptOf(catalogue, press.book, stored, {
    notices: [],
    wantsHints: false,
  });
  if (!spec.cover || !spec.house) throw new Error("This edition has no cover.");
  const cover = composeCover(manuscript, spec.cover, designOf(spec, pages), pages);
  return { ...cover, spec, house: spec.house };
}

export function shapesIn(layers: readonly Layer[]) {
  return leavesOf(layers).flatMap((layer) => (layer.type === "shapes" ? layer.shapes : []));
}

export function textsIn(layers: readonly Layer[]): string[] {
  return shapesIn(layers).flatMap((shape) => (shape.type === "text" ? shape.text : []));
}
