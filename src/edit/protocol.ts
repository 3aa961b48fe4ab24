/** What passes between the editor and its page. It is all plain data, and this file imports nothing. */

/** Points from the top left of a sheet. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The page asks for this every second. */
export interface Status {
  /** Changes whenever the `BookView` or any of its pages does. */
  readonly version: string;
  readonly files: "current" | "stale" | "missing";
  /** Whether the pages are a draft, whose numbers may still move. */
  readonly isDraft: boolean;
  /** Whether a command, or another editor, is at work in the folder. */
  readonly isLocked: boolean;
  /** Why the folder cannot be read just now. The book is shown as it last was. */
  readonly fault?: string;
  readonly drift?: Drift;
  readonly undo?: StepView;
  readonly redo?: StepView;
  /** While the PDFs are being made, the steps that have begun. */
  readonly printing?: readonly string[];
}

/** The config or a word list is no longer what the book was made from. */
export interface Drift {
  readonly message: string;
  /** Whether the book can take the change and keep its puzzles. */
  readonly canAccept: boolean;
  /** Whether it can go on with a config of its own instead. */
  readonly canDetach: boolean;
}

export interface StepView {
  readonly id: string;
  readonly label: string;
}

export interface BookView {
  readonly title: string;
  readonly pdfs: readonly { readonly file: string; readonly label: string }[];
  readonly pdf: PdfView;
  readonly puzzles: readonly PuzzleListing[];
  readonly settings: readonly SettingGroup[];
  readonly hasWords: boolean;
}

export interface PdfView {
  readonly file: string;
  /** Why it cannot be laid out. It then has no pages. */
  readonly fault?: string;
  readonly pages: number;
  readonly sheet: Pick<Area, "width" | "height">;
  /** Whether it has left and right pages. */
  readonly hasSpreads: boolean;
  /** The cover is page 0. */
  readonly hasCover: boolean;
}

export interface PuzzleListing {
  readonly number: number;
  readonly id: string;
  readonly name: string;
  readonly page?: number;
  readonly answerPage?: number;
}

export interface PageView extends Pick<Area, "width" | "height"> {
  readonly svg: string;
  /** Its words, for a screen reader. */
  readonly text: string;
  readonly guides: readonly (Area & { readonly type: "trim" | "margin" })[];
  readonly figures: readonly (Area & {
    readonly role: "puzzle" | "answer";
    readonly number: number;
  })[];
}

export interface PuzzleView {
  readonly number: number;
  readonly id: string;
  readonly section: string;
  readonly grade?: string;
  readonly verdict: { readonly isProved: boolean; readonly text: string };
  /** As SVG. */
  readonly answer?: string;
  readonly texts: readonly TextView[];
  /** Of a puzzle without clues. */
  readonly words: readonly string[];
}

export interface TextView {
  readonly entry: string;
  readonly answer?: string;
  readonly text: string;
  readonly original: string;
}

export interface ClueOffer {
  readonly text: string;
  /** What speaks against it. */
  readonly caution?: string;
}

export interface SettingGroup {
  readonly title: string;
  readonly settings: readonly Setting[];
}

export interface Setting {
  /** Its place in the config, such as `editions[0].trim`. */
  readonly key: string;
  readonly label: string;
  /** A `line` may have options too, which are then only suggestions. */
  readonly type: "line" | "lines" | "switch" | "choice" | "colour";
  /** An empty text leaves the key out. */
  readonly value: string | boolean;
  readonly placeholder?: string;
  readonly options?: readonly { readonly value: string; readonly label: string }[];
}

export interface Finding {
  readonly text: string;
  readonly places: readonly Place[];
}

/** A puzzle, and perhaps one of its texts, or else a page of a PDF. */
export interface Place {
  readonly label: string;
  readonly puzzle?: number;
  readonly entry?: string;
  readonly pdf?: string;
  readonly page?: number;
}

export interface FindingGroup {
  readonly title: string;
  /** Whether the owner should act on these, and not only know of them. */
  readonly isConcern: boolean;
  readonly findings: readonly Finding[];
  /** How many more there are than those listed. */
  readonly more: number;
}

export interface FilesView {
  readonly folder: string;
  /** Makes the same files from the command line. */
  readonly command?: string;
  readonly files: readonly { readonly name: string; readonly bytes: number }[];
  /** How the last making went, unless the book has changed since. */
  readonly verdict?: { readonly isPassed: boolean; readonly lines: readonly string[] };
}

interface Typed<Value> {
  readonly value: Value;
  /** The value that its maker saw. If that is no longer the book's, the change is refused. */
  readonly was: Value;
  /** Changes in a row that name the same step, as while one text is typed, are undone as one. */
  readonly step?: string;
}

export type Change =
  | ({ readonly type: "text"; readonly id: string; readonly entry: string } & Typed<string>)
  | ({ readonly type: "setting"; readonly key: string } & Typed<string | boolean>)
  | { readonly type: "replace"; readonly id: string }
  | { readonly type: "block"; readonly word: string }
  | { readonly type: "undo" | "redo"; readonly step: string }
  /** The two answers to a `Drift`. */
  | { readonly type: "accept" | "detach" };
