import type { Look } from "./look.ts";

const BLUE = "#1d4fa8";
const RED = "#d6303c";
const YELLOW = "#ffdf5e";

/** An activity book: round letters, bubbles, stars, pictures to colour, and fat round walls. */
export const kids: Look = {
  name: "kids",
  fonts: { text: "fredoka", display: "fredoka" },
  proseScale: 1.12,
  titlePage: "parade",
  titles: "wave",
  contents: "bubbles",
  headings: "bubble",
  gradeMark: "stars",
  folio: "bubble",
  frame: "rounded",
  ornament: "pictures",
  corners: "round",
  margins: {},
  weights: { wall: 1.7, route: 1.15 },
  inks: { backdrop: 0, block: 0.55, frame: 0.4, ornament: 0.4, muted: 0.75 },
  colours: {
    heading: BLUE,
    accent: RED,
    wall: BLUE,
    route: RED,
    "answer-wall": "#8fb1e8",
    start: "#c4ecb0",
    goal: "#ff9a1f",
    block: "#4f86dd",
    frame: "#39b0a3",
    ornament: "#39b0a3",
    "ornament-accent": BLUE,
    tint: YELLOW,
    given: "#ffe999",
    stack: "#8fb1e8",
    "waiting-piece": "#ffb84d",
  },
};
