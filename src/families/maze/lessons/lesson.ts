/** The words that go with mazes in a book. */

import type { Passage } from "../../../kit/kind.ts";
import type { Language, Localised } from "../../../kit/language.ts";
import { listSides, type Point } from "../model/grids/lattice.ts";
import { cellAt, fromPuzzle, passages } from "../model/maze.ts";
import type { MazePuzzle, MazeSolution } from "../schema.ts";
import { EXAMPLES } from "./examples.ts";

interface Wording {
  readonly aim: string;
  readonly walls: string;
  readonly oneRoute: string;
  readonly polar: string;
  readonly weave: string;
  readonly picture: string;
  readonly advice: string;
  /** Clockwise from straight up. */
  readonly headings: readonly string[];
  /** The ninths of the page, in reading order. */
  readonly places: readonly string[];
  readonly noForks: string;
  forks(headings: readonly string[]): string;
  halfway(place: string): string;
}

const WORDING: Localised<Wording> = {
  en: {
    aim: "Draw a line along the corridors from the circle to the star.",
    walls: "You may not cross a wall or leave the maze on the way.",
    oneRoute:
      "Exactly one route gets there without going back on itself. Every other turning leads to a dead end.",
    polar: "In a round maze, the star is at the centre.",
    weave:
      "Where two corridors cross, one runs under the other like a road under a bridge. Go straight on, over or under: you cannot turn there.",
    picture: "Where a maze hides a picture, shade in the whole route to see it.",
    advice:
      "A corridor that heads straight for the star may well be a trap. If you are stuck, work back from the star, and mark each dead end that you find.",
    headings: [
      "up",
      "up and right",
      "right",
      "down and right",
      "down",
      "down and left",
      "left",
      "up and left",
    ],
    places: [
      "top left",
      "top centre",
      "top right",
      "middle left",
      "centre",
      "middle right",
      "bottom left",
      "bottom centre",
      "bottom right",
    ],
    noForks: "There are no forks: follow the corridor.",
    forks: (headings) =>
      `At the first ${headings.length > 1 ? "forks" : "fork"}, go ${headings.join(", then ")} on the page.`,
    halfway: (place) => `Halfway, the route is at the ${place}.`,
  },
  de: {
    aim: "Zeichnen Sie eine Linie durch die Gänge vom Kreis bis zum Stern.",
    walls: "Sie dürfen unterwegs keine Wand überqueren und das Labyrinth nicht verlassen.",
    oneRoute:
      "Genau ein Weg führt ohne Umkehren ans Ziel. Jede andere Abzweigung endet in einer Sackgasse.",
    polar: "In einem runden Labyrinth liegt der Stern in der Mitte.",
    weave:
      "Wo sich zwei Gänge kreuzen, führt einer unter dem anderen hindurch wie eine Straße unter einer Brücke. Dort geht es nur geradeaus, oben oder unten.",
    picture: "Verbirgt ein Labyrinth ein Bild, so malen Sie den ganzen Weg aus, um es zu sehen.",
    advice:
      "Ein Gang, der geradewegs auf den Stern zuläuft, kann eine Falle sein. Wenn Sie nicht weiterkommen, beginnen Sie beim Stern und markieren Sie jede Sackgasse.",
    headings: [
      "oben",
      "rechts oben",
      "rechts",
      "rechts unten",
      "unten",
      "links unten",
      "links",
      "links oben",
    ],
    places: [
      "oben links",
      "oben in der Mitte",
      "oben rechts",
      "links in der Mitte",
      "in der Mitte",
      "rechts in der Mitte",
      "unten links",
      "unten in der Mitte",
      "unten rechts",
    ],
    noForks: "Es gibt keine Abzweigung: Folgen Sie dem Gang.",
    forks: (headings) =>
      `Gehen Sie an ${headings.length > 1 ? "den ersten Abzweigungen" : "der ersten Abzweigung"} auf der Seite nach ${headings.join(", dann nach ")}.`,
    halfway: (place) => `Auf halber Strecke verläuft der Weg ${place}.`,
  },
};

export function mazeLesson(puzzles: readonly MazePuzzle[], language: Language): Passage<"maze">[] {
  const words = WORDING[language];
  const grids = new Set(puzzles.map(({ grid }) => grid));
  const items = [words.walls, words.oneRoute];
  if (grids.has("polar")) items.push(words.polar);
  if (grids.has("weave")) items.push(words.weave);
  if (puzzles.some(({ picture }) => picture)) items.push(words.picture);
  // One example teaches any grid but a weave, whose bridges need their own.
  const shown = new Set([
    puzzles[0]?.grid ?? "square",
    ...(grids.has("weave") ? ["weave" as const] : []),
  ]);
  return [
    { type: "paragraph", text: words.aim },
    { type: "list", items },
    ...[...shown].map((grid) => EXAMPLES[grid]),
    { type: "paragraph", text: words.advice },
  ];
}

const FORKS_IN_HINT = 3;

function eighthOfTurn(from: Point, to: Point): number {
  const angle = Math.atan2(to[0] - from[0], from[1] - to[1]);
  return (Math.round((4 * angle) / Math.PI) + 8) % 8;
}

export function mazeHint(puzzle: MazePuzzle, { path }: MazeSolution, language: Language): string {
  const words = WORDING[language];
  const maze = fromPuzzle(puzzle);
  const { centre, width, height } = maze.lattice.geometry;
  const route = path.map((place) => cellAt(maze.lattice, place));
  const headings = route.slice(0, -1).flatMap((cell, at) => {
    const ways = listSides(passages(maze, cell)).length - (at === 0 ? 0 : 1);
    if (ways < 2 || maze.bridges?.[cell]) return [];
    return [words.headings[eighthOfTurn(centre(cell), centre(route[at + 1]))]];
  });
  if (headings.length === 0) return words.noForks;
  const [x, y] = centre(route[route.length >> 1]);
  const place = words.places[3 * Math.floor((3 * y) / height) + Math.floor((3 * x) / width)];
  return `${words.forks(headings.slice(0, FORKS_IN_HINT))} ${words.halfway(place)}`;
}
