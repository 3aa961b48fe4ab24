/** A reason, which on the command line follows a colon, as a sentence of its own. */
export function sentence(reason: string): string {
  const whole = (reason.startsWith("must ") ? `it ${reason}` : reason).replace(/(?<![.?!])$/, ".");
  return whole
    .replace(/`([^`]*)`/g, "“$1”")
    .replace(/^\p{Ll}(?=\p{Ll}*[ ,])/u, (initial) => initial.toUpperCase());
}

/** Such as "3, 7 and 12". */
export function listed(items: readonly (string | number)[]): string {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}

export function puzzlesNamed(numbers: readonly number[]): string {
  return `${numbers.length === 1 ? "puzzle" : "puzzles"} ${listed(numbers)}`;
}
