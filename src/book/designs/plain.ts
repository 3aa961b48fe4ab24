import type { Look } from "./look.ts";

/** Quiet and economical, and always black. Puzzles are planned for its page, whatever the design. */
export const plain: Look = {
  name: "plain",
  fonts: { text: "source-sans", display: "source-sans" },
  proseScale: 1,
  titlePage: "field",
  titles: "rule",
  contents: "ruled",
  headings: "line",
  gradeMark: "dots",
  folio: "head",
  frame: "none",
  ornament: "curves",
  corners: "square",
  margins: {},
  weights: {},
  inks: {},
  colours: {},
};
