import type { Look } from "./look.ts";

const CLARET = "#7a1f2b";
const GILT = "#b08d45";

/** A gift book: serifs, centred headings, double rules and fine walls. */
export const classic: Look = {
  name: "classic",
  fonts: { text: "literata", display: "playfair-display" },
  proseScale: 1,
  titlePage: "framed",
  titles: "flourish",
  contents: "leaders",
  headings: "centred",
  gradeMark: "diamonds",
  folio: "centred",
  frame: "none",
  ornament: "diamonds",
  corners: "square",
  margins: {},
  weights: { wall: 0.7 },
  inks: { backdrop: 0, muted: 0.75, ornament: 0.3, "answer-wall": 0.4 },
  colours: {
    heading: CLARET,
    accent: CLARET,
    route: CLARET,
    "ornament-accent": CLARET,
    ornament: "#d3bd8a",
    frame: GILT,
    rule: GILT,
    tint: "#f3ead6",
    given: "#ece0c4",
  },
};
