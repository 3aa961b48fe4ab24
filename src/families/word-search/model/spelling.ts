/** Words as strings of cells. A letter outside the basic plane is one cell too. */

export function lengthOf(word: string): number {
  return [...word].length;
}

export function reversed(word: string): string {
  return [...word].reverse().join("");
}

export function codesOf(word: string): number[] {
  const codes: number[] = [];
  for (const letter of word) codes.push(letter.codePointAt(0) as number);
  return codes;
}
