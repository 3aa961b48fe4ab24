/** `puzzlepress/kit`: what a family is written against. Its checkers use `puzzlepress/check` instead. */

export { z } from "zod";
export type { Bounds, Demands } from "../proof/demands.ts";
export type { Cell, Rows } from "../proof/grid.ts";
export {
  type Claim,
  GRADES,
  type Grade,
  type Measures,
  type PuzzleOf,
  type RecordOf,
  type SolutionOf,
} from "../proof/record.ts";
export {
  type Account,
  arc,
  around,
  border,
  type Caption,
  type Ornament,
  partOf,
  rectangle,
  requireWording,
  ruling,
  type Saying,
  type Sign,
  type Statement,
  sides,
  squares,
  statementsIn,
} from "./account.ts";
export type { Artwork, Greys } from "./artwork.ts";
export { bitCount } from "./bits.ts";
export type { Budget } from "./budget.ts";
export { type Command, defineCommand, EXIT, type Listing } from "./command.ts";
export {
  CAP_HEIGHT,
  centredText,
  column,
  compose,
  type Placed,
  paragraph,
  row,
  wrap,
} from "./compose.ts";
export {
  type Box,
  type Drawing,
  type Fitted,
  type Frame,
  POINTS_PER_MM,
  type Points,
  type Region,
  type Shape,
  type Stroke,
  type TextStyle,
} from "./drawing.ts";
export { UserError } from "./errors.ts";
export {
  type EvidenceViews,
  gridView,
  highlighted,
  type Panel,
  textView,
  type View,
} from "./evidence.ts";
export type { Family, Lazy } from "./family.ts";
export {
  type Exporter,
  type Formats,
  type HandedIn,
  type Imported,
  type Importer,
  SURENESS,
} from "./formats.ts";
export {
  type Collection,
  type Gallery,
  ICON_CREDIT,
  PICTURE_CREDIT,
  PICTURE_REGION,
  type Picture,
} from "./gallery.ts";
export { gradeParam } from "./grade-param.ts";
export type { Role } from "./ink.ts";
export type {
  Attempt,
  Candidate,
  Count,
  Earlier,
  Editable,
  EditableText,
  Generator,
  Kind,
  Memory,
  Page,
  Passage,
  Rating,
  Recall,
  Review,
  Slot,
} from "./kind.ts";
export { LANGUAGES, type Language, type Locale, type Replacements } from "./language.ts";
export { choice, decimal, source, sources, text, wholeNumber, yesOrNo } from "./params.ts";
export {
  type Phrase,
  type Phrasebook,
  phrasebook,
  type Say,
  sentences,
  type Translation,
} from "./phrasebook.ts";
export type { Random } from "./random.ts";
export {
  eachCell,
  type Figure,
  Illegible,
  only,
  type Place,
  type PrintedFigure,
  type Reader,
  type Scan,
  type ScannedText,
} from "./reader.ts";
export type { Mask, Need, Supplies, WordEntry, WordList } from "./supplies.ts";
export { least, mirrored, symmetries, transposed } from "./symmetry.ts";
export { typographic, withoutTypography } from "./typography.ts";
