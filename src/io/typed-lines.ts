import { UserError } from "../kit/errors.ts";

/** The lines of a picture drawn in characters, with plain spaces and none at their ends. */
export function typedLines(text: string, mostSide: number, what: string): string[] {
  const tooLarge = (line?: number): UserError =>
    new UserError(
      `a text ${what} may be at most ${mostSide.toLocaleString("en")} characters wide and high. Make it smaller.`,
      { line },
    );
  const lines = text.trimEnd().split("\n", mostSide + 1);
  if (lines.length > mostSide) throw tooLarge();
  return lines.map((typed, at) => {
    const line = typed.trimEnd();
    if (line.length > mostSide) throw tooLarge(at + 1);
    // An indent shared by every line moves the whole picture; any other tab has no sure width.
    const indent = /^\t*/.exec(line)?.[0].length ?? 0;
    const isIndentShared =
      indent === 0 ||
      lines.every((other) => other.trim() === "" || other.startsWith(line.slice(0, indent)));
    if (!isIndentShared || line.includes("\t", indent)) {
      throw new UserError("a tab has no fixed width. Use spaces.", { line: at + 1 });
    }
    return line
      .slice(indent)
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
      .replace(/\s/g, " ");
  });
}
