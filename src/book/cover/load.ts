/** A cover's keys with their files read. */

import { resolve } from "node:path";
import { loadPicture, pictureNotice } from "../../art/pictures/load.ts";
import { MEGABYTE, readUserFile } from "../../io/files.ts";
import { UserError } from "../../kit/errors.ts";
import { loadLettering } from "../lettering.ts";
import type { Lettering, Specification } from "../specification.ts";
import { type CoverImage, readCoverImage } from "./image.ts";
import type { CoverChoice } from "./keys.ts";
import type { CoverLayout } from "./layout.ts";
import { classic } from "./layouts/classic.ts";
import { kids } from "./layouts/kids.ts";
import { modern } from "./layouts/modern.ts";
import { plain } from "./layouts/plain.ts";
import { type CoverPicture, isBundled } from "./pictures.ts";

const LAYOUTS = { plain, classic, modern, kids };
const MOST_IMAGE_BYTES = 100 * MEGABYTE;
const PLACES = ["image", "front", "wrap"] as const;

export interface CoverSpecification extends Partial<Record<(typeof PLACES)[number], CoverImage>> {
  readonly choice: CoverChoice;
  readonly layout: CoverLayout;
  readonly lettering: Lettering;
  readonly pictures: readonly CoverPicture[];
  /** What the book owes for the cover's pictures. */
  readonly notices: readonly string[];
}

export async function loadCover(spec: Specification, folder: string): Promise<CoverSpecification> {
  const { edition, house } = spec;
  const key = `${spec.key}.cover`;
  const choice = typeof edition.cover === "object" ? edition.cover : {};
  const layout = LAYOUTS[spec.look.name];
  const [place, second] = PLACES.filter((name) => choice[name]);
  if (second) throw new UserError(`has both \`${place}\` and \`${second}\`. Keep one.`, { key });
  if (choice.barcode && !edition.isbn) {
    throw new UserError("needs the edition's `isbn`. Add it.", { key: `${key}.barcode` });
  }
  const read = (file: string): Promise<CoverImage> =>
    readUserFile(resolve(folder, file), MOST_IMAGE_BYTES, (bytes) =>
      readCoverImage(bytes, house?.needsPdfX ?? false),
    );
  const pictures: CoverPicture[] = [];
  for (const name of (choice.pictures ?? (!place && layout.pictures)) || []) {
    try {
      pictures.push(/[./\\]/.test(name) ? await read(name) : loadPicture(name));
    } catch (error) {
      const isName = error instanceof UserError && !error.place.file;
      throw isName ? error.at({ key: `${key}.pictures` }) : error;
    }
  }
  return {
    choice,
    layout,
    lettering: await letteringOf(spec),
    pictures,
    notices: pictures.some(isBundled) ? [pictureNotice()] : [],
    ...(place && { [place]: await read(choice[place] as string) }),
  };
}

/** A large-print cover keeps the design's fonts, so that a series looks alike on the shelf. */
async function letteringOf({ look, book, edition, lettering }: Specification): Promise<Lettering> {
  const isReplaced = edition.largePrint && !edition.font && !book.font;
  return isReplaced ? loadLettering(look.fonts) : lettering;
}

/** The owner's lines, by their keys under `key`. */
export function ownLines({ choice }: CoverSpecification, key: string): Record<string, string> {
  const { colour, accent, pictures, image, front, wrap, samples, text, barcode, ...lines } = choice;
  return Object.fromEntries(
    Object.entries(lines).map(([name, line]) => [`${key}.${name}`, [line || ""].flat().join(" ")]),
  );
}
