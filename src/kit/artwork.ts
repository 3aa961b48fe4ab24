/** Someone's picture, or one page of their PDF, as an importer sees it. */

/** Row by row, from 0 for white to 255 for black. */
export interface Greys {
  readonly width: number;
  readonly height: number;
  readonly ink: Uint8Array;
}

export interface Artwork {
  /** From 1, in a PDF. */
  readonly page?: number;
  /** Set where part of it is a picture inside a PDF, which its renderings blot out. */
  readonly hasUnseenPart?: boolean;
  /** Its pixels. A drawing is rendered again, more finely, for as long as more are asked for. */
  renderings(): AsyncIterable<Greys>;
  /** A spot, given as shares of the width and height, in words that a person can find it by. */
  spot(across: number, down: number): string;
  /** An address that holds all of it, for an `<image>` in an SVG. */
  dataUrl(): string;
}
