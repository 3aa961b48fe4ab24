/** Variations on one good record: changes to its puzzle, and a solution. */
export const variations = (kind, puzzle) => (changes, solution) => ({
  kind,
  puzzle: { ...puzzle, ...changes },
  solution,
});

export const rows = (...lines) => ({ rows: lines });
