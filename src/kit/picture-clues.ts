/** A clue that is a bundled picture is written `[picture: cat]`, wherever a clue can be. */

export function pictureClue(name: string): string {
  return `[picture: ${name}]`;
}

/** The name of the picture, if the clue is one. */
export function pictureIn(clue = ""): string | undefined {
  return /^\[picture: ([a-z-]+)\]$/.exec(clue)?.[1];
}
