/** A drawing says what each mark is for, and a design says how that looks. */

/**
 * The ink of each role in the plain design: how much black, from 0 for paper to 1 for solid. Presses
 * lose greys under 0.1. A layout file that names no inks means these, so they never change.
 */
export const PLAIN_INKS = {
  paper: 0,
  /** Any text that names no role. */
  text: 1,
  /** Text that should recede, such as an id. */
  muted: 0.65,
  /** Titles, and the headings of lists. */
  heading: 1,
  /** Any stroke that names no role: borders, and the outlines of cells. */
  line: 1,
  /** The lines between a board's cells. */
  grid: 0.45,
  /** The same, where they cross shaded cells. */
  "fine-grid": 0.4,
  /** Squared paper behind a board. */
  "faint-grid": 0.25,
  /** A line to write on, or one that leads to a label. */
  guide: 0.45,
  /** A solid sign: a counter, an arrow, a bullet. */
  mark: 1,
  /** A bundled picture. It is not quite black, so that no reader takes it for a line or a wall. */
  picture: 0.88,
  /** The shading of a cell whose content is given. */
  given: 0.12,
  /** A cell that the setter has picked out. */
  "shaded-cell": 0.24,
  /** A square that takes no letter. */
  block: 1,
  /** What lies between the cells of a loose grid. */
  backdrop: 0.16,
  /** A gap in such a grid that has cells all round it, and would be taken for more of them. */
  gap: 0.16,
  wall: 1,
  /** The walls of an answer, which give way to its route. */
  "answer-wall": 0.45,
  route: 1,
  start: 0.15,
  goal: 0.45,
  /** The tones of a picture that lies beneath a puzzle, pale enough to write on. */
  "pale-floor": 0.1,
  floor: 0.21,
  "dark-floor": 0.32,
  /** What shows between corridors that cross. */
  ground: 0.18,
  /** The filled squares that a board starts with. */
  stack: 0.3,
  piece: 0.1,
  /** A piece that is still to be played. */
  "waiting-piece": 0.25,
  /** Two more tones, where pieces must be told apart. */
  "shaded-piece": 0.4,
  "solid-piece": 1,
  /** The book's own: lines under labels, lines between rows, and the dots of a page for notes. */
  rule: 0.35,
  "faint-rule": 0.2,
  dots: 0.4,
  /** A solid band or badge, a pale panel, and the frame round a puzzle. */
  accent: 1,
  tint: 0.12,
  frame: 1,
  ornament: 0.16,
  "ornament-accent": 1,
} as const;

export type Role = keyof typeof PLAIN_INKS;

/** How much black ink each role gets. */
export type Inks = Readonly<Record<Role, number>>;

/** Sets of roles whose marks mean different things in one drawing. No design may print two alike. */
export const CONTRASTS: readonly (readonly Role[])[] = [
  ["paper", "line"],
  ["paper", "block", "shaded-cell"],
  ["paper", "gap"],
  ["paper", "picture"],
  ["wall", "pale-floor"],
  ["wall", "floor"],
  ["wall", "dark-floor"],
  ["paper", "ground"],
  ["paper", "wall", "start", "goal"],
  ["paper", "answer-wall", "route"],
  ["start", "goal", "mark"],
  ["start", "goal", "route"],
  ["paper", "given", "grid", "mark"],
  ["paper", "piece", "stack"],
  ["paper", "piece", "shaded-piece", "solid-piece"],
  ["paper", "waiting-piece"],
];

/** The red, green and blue of `#rrggbb`, each from 0 to 1. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);
}

/** The black ink that looks as dark as a colour, by the weights of ITU-R BT.601. */
export function inkOfColour(colour: string): number {
  const [red, green, blue] = channelsOf(colour);
  return Math.round(100 - 100 * (0.299 * red + 0.587 * green + 0.114 * blue)) / 100;
}
