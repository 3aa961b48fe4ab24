/** The smallest plug-in that works, in plain JavaScript: find the number that doubles to this one. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../support/cli.ts";

const built = (path: string) => JSON.stringify(pathToFileURL(join(ROOT, "dist", path)));

/** `spoil` is code that may change `family`, `kind`, `checker`, `generator`, `page` or `text`. */
export function tiny(spoil = "") {
  return `
import { Formula } from ${built("check.js")};
import { only, phrasebook, UserError, wholeNumber, z } from ${built("kit/index.js")};

const text = { en: { title: "Halves", task: "Halve {what}." }, de: { title: "Hälften", task: "Halbiere {what}." } };
const TEXT = phrasebook("half", text);

function draw(number, { leastType }) {
  const size = { width: 100, height: 40 };
  const shapes = [
    { type: "rect", x: 0, y: 0, width: 10, height: 10, fill: "mark" },
    { type: "text", x: 20, y: 30, size: leastType, text: String(number) },
  ];
  const regions = [{ name: "number", x: 0, y: 0, ...size, unit: [100, 40] }];
  return { status: "drawn", isRoomy: true, drawings: [{ ...size, shapes, regions }] };
}
const read = (figure) => Number(only(figure, "number").textIn(0, 0, 1, 1));

const checker = {
  kind: "half",
  puzzle: z.object({ whole: z.int() }),
  solution: z.object({ half: z.int() }),
  rules: ["wrong-half"],
  claims: ["unique"],
  traitsOf: ({ whole }) => ({ whole }),
  read: ({ whole }) => ({
    faultIn: ({ half }) =>
      2 * Math.abs(half) === Math.abs(whole) ? undefined : { rule: "wrong-half", detail: "It is not half." },
    solutions: () => (whole % 2 ? [] : [{ half: whole / 2 }]),
  }),
};
const generator = {
  version: 1,
  params: z.strictObject({ most: wholeNumber(2, 9999).default(999).describe("The largest half") }),
  plan: (params) => params,
  demands: ({ most }) => ({ traits: { whole: { most: 2 * most } } }),
  steps: () => 1,
  generate({ most }, random) {
    const half = random.between(1, most);
    return { status: "made", puzzle: { whole: 2 * half }, solution: { half }, measures: {} };
  },
};
const page = {
  title: (locale) => TEXT.in(locale)("title"),
  text: TEXT,
  draw: ({ whole }, frame) => draw(whole, frame),
  drawAnswer: (_, { half }, frame) => draw(half, frame),
  lesson: (_, locale) => [{ type: "paragraph", text: TEXT.in(locale)("task", { what: "x" }) }],
};
const kind = {
  name: "half",
  summary: "Halve a number",
  generator,
  canonical: ({ whole }) => String(Math.abs(whole)),
  page,
  reader: {
    readPuzzle: (figure) => ({ whole: read(figure) }),
    readAnswer: (figure) => ({ half: read(figure) }),
  },
};
let family = { name: "half", checkers: [checker], kinds: [kind] };
const boom = () => { throw new TypeError("boom"); };
/** Changes what the checker makes of each puzzle. */
function changeProblem(changes) {
  const { read } = checker;
  checker.read = (puzzle) => ({ ...read(puzzle), ...changes });
}
${spoil}
export default family;
`;
}
