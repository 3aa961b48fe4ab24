/** The config key that names the owner's pages. */

import { z } from "zod";
import { source } from "../../kit/params.ts";

const MOST_FILES = 50;

const filesSchema = z
  .preprocess(
    (value) => (typeof value === "string" ? [value] : value),
    z.array(source()).max(MOST_FILES, `must be at most ${MOST_FILES} files`),
  )
  .optional();

export const pagesSchema = z.strictObject({
  front: filesSchema.describe("Markdown files that follow the copyright page"),
  back: filesSchema.describe("Markdown files that end the book"),
});
