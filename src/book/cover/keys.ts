/** The config keys of a cover. */

import { z } from "zod";
import { choice, source, text, yesOrNo } from "../../kit/params.ts";

export const COVER_COLOURS = ["blue", "teal", "green", "red", "purple", "black"] as const;

const coverSchema = z.strictObject({
  colour: choice(COVER_COLOURS).optional().describe("Default: blue"),
  blurb: text(1500).optional().describe("The text on the back"),
  image: source().optional().describe("A JPEG or PNG under the title, in place of the puzzles"),
  front: source().optional().describe("A JPEG or PNG that is the whole front, title and all"),
});
export type CoverChoice = z.infer<typeof coverSchema>;

/** A fault inside the braces says more than that the value is neither of two things. */
function coverFault({ input }: { readonly input?: unknown }): string {
  const [issue] = (typeof input === "object" && coverSchema.safeParse(input).error?.issues) || [];
  if (issue?.path.length) return `${issue.path.join(".")}: ${issue.message}`;
  return "must be false, or { } with any of colour, blurb, image and front, such as { image: art.png }";
}

export const coverKey = z
  .preprocess(
    (value) => yesOrNo().safeParse(value).data ?? value,
    z.union([z.boolean(), coverSchema], { error: coverFault }),
  )
  .optional()
  .describe("Print houses: { colour, blurb, image, front }, or false for no cover");
