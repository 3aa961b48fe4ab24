import type { Look } from "./look.ts";

const PETROL = "#0b5c6b";
const ORANGE = "#e8590c";

/** A magazine: heavy sans serif, solid tabs and bands, bold walls and softer blocks. */
export const modern: Look = {
  name: "modern",
  fonts: { text: "inter", display: "inter" },
  proseScale: 0.96,
  titlePage: "block",
  titles: "band",
  contents: "numbered",
  headings: "tab",
  gradeMark: "bars",
  folio: "corner",
  frame: "none",
  ornament: "tiles",
  corners: "square",
  margins: {},
  weights: { wall: 1.35 },
  inks: {
    backdrop: 0,
    block: 0.75,
    accent: 0.88,
    tint: 0.1,
    ornament: 0.22,
    "ornament-accent": 0.88,
    "answer-wall": 0.32,
  },
  colours: {
    accent: PETROL,
    heading: PETROL,
    block: PETROL,
    wall: "#08343d",
    route: "#d9480f",
    "ornament-accent": ORANGE,
    ornament: "#a9d3d9",
    tint: "#dcedf0",
    given: "#cfe6ea",
    stack: "#7fbac3",
  },
};
