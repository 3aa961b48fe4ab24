/** A reason, which on the command line follows a colon, as a sentence of its own. */
export function sentence(reason: string): string {
  const whole = (reason.startsWith("must ") ? `it ${reason}` : reason).replace(/(?<![.?!])$/, ".");
  return quoted(whole).replace(/^\p{Ll}(?=\p{Ll}*[ ,])/u, (initial) => initial.toUpperCase());
}

/** With quotation marks where the terminal has backticks. */
export function quoted(message: string): string {
  return message.replace(/`([^`]*)`/g, "“$1”");
}

/** Such as "3, 7 and 12". */
export function listed(items: readonly (string | number)[]): string {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}

/** Such as "the title", "14A" or "R2C5A". */
export function entryNamed(entry: string): string {
  return /\d/.test(entry) ? entry : `the ${entry}`;
}

export function puzzlesNamed(numbers: readonly number[]): string {
  return `${numbers.length === 1 ? "puzzle" : "puzzles"} ${listed(numbers)}`;
}
