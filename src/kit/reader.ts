import type { KindName, PuzzleOf, SolutionOf } from "../proof/record.ts";
import type { Account } from "./account.ts";
import type { Role } from "./ink.ts";
import type { Replacements } from "./language.ts";

/** A box on a finished page, measured in its own cells. */
export interface Place {
  readonly width: number;
  readonly height: number;
  /** The corner from which it is measured, in points. */
  readonly origin: { readonly page: number; readonly x: number; readonly y: number };
  /** Points per cell. The first is negative where the place is measured from the right. */
  readonly unit: readonly [number, number];
}

/**
 * One region of a finished page, as the eye sees it. Lengths are in cells from the region's top
 * left, so the middle of cell (2, 0) is at (2.5, 0.5).
 */
export interface Scan extends Place {
  /** Whether the topmost line or fill at this point has the ink of this role. Text is left out. */
  shows(role: Role, x: number, y: number): boolean;
  /** Of these roles, the one whose ink is nearest to that at this point. The first wins a tie. */
  roleAt<Among extends Role>(x: number, y: number, among: readonly Among[]): Among;
  /** The visible runs of text whose middles lie in the region, in the order they were written. */
  readonly texts: readonly ScannedText[];
  /** The runs whose middles lie in this box, joined by spaces. */
  textIn(x: number, y: number, width: number, height: number): string;
  /** The name of the bundled picture that fills the region, as `Gallery.draw` lays one out. */
  picture(): string | undefined;
}

/** One `text` shape. `x` and `y` are its middle; `size` is in points. */
export interface ScannedText {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly left: number;
  readonly size: number;
}

/** A printed puzzle or answer: its regions of one name, in the order that they were drawn. */
export type Figure = (name: string) => readonly Scan[];

/** Thrown where the marks make no puzzle at all. */
export class Illegible extends Error {
  override readonly name = "Illegible";

  /** By name, since a plug-in may bring a copy of this class of its own. */
  static override [Symbol.hasInstance](error: unknown): boolean {
    return error instanceof Error && error.name === "Illegible";
  }
}

/** The one region of this name. */
export function only(figure: Figure, name: string): Scan {
  const scans = figure(name);
  if (scans.length !== 1) throw new Illegible(`it needs one "${name}", and has ${scans.length}`);
  return scans[0];
}

/** What `read` makes of each cell of a region, row by row. */
export function eachCell<Value>(scan: Scan, read: (x: number, y: number) => Value): Value[][] {
  return Array.from({ length: Math.round(scan.height) }, (_, y) =>
    Array.from({ length: Math.round(scan.width) }, (_, x) => read(x, y)),
  );
}

/**
 * Rebuilds a kind's puzzles from the page alone: the `read` functions never see the record. Each
 * field that they return must equal the record's, or what `shown` makes of it, so an optional field
 * that the page lacks is returned as `undefined`.
 */
export interface Reader<Name extends KindName = KindName> {
  /** `replacements` are for `Phrasebook.read`. */
  readPuzzle(figure: Figure, replacements?: Replacements): Partial<PuzzleOf<Name>>;
  /** `printed` is the puzzle under the same number. */
  readAnswer?(
    figure: Figure,
    printed: PuzzleOf<Name>,
    replacements?: Replacements,
  ): Partial<SolutionOf<Name>>;
  /** The puzzle as the page orders it, where that differs: a word list comes sorted. */
  shown?(puzzle: PuzzleOf<Name>): PuzzleOf<Name>;
  /** The same for a solution, where paper cannot tell two ways of writing it apart. */
  shownAnswer?(puzzle: PuzzleOf<Name>, solution: SolutionOf<Name>): SolutionOf<Name>;
  /**
   * Says what each mark of a puzzle is, once the page has been read as `puzzle`. Without it, stray
   * marks pass unseen.
   */
  accountForPuzzle?(page: PrintedFigure, puzzle: PuzzleOf<Name>): void;
  accountForAnswer?(page: PrintedFigure, puzzle: PuzzleOf<Name>, solution: SolutionOf<Name>): void;
  /** The first sentence of a printed hint that the proved solution belies, if there is one. */
  falseHint?(hint: string, puzzle: PuzzleOf<Name>, solution: SolutionOf<Name>): string | undefined;
}

export interface PrintedFigure {
  readonly figure: Figure;
  readonly account: Account;
  /** For `Phrasebook.read`. */
  readonly replacements?: Replacements;
  /** What a bundled picture is called in each language. Any other name gives nothing. */
  labelsOf(this: void, picture: string): readonly string[];
}
