// Plain backtracking solvers for a kriss-kross. They share nothing with the grader.

function runsIn(rows) {
  const [width, height] = [rows[0].length, rows.length];
  const lines = [
    ...rows.map((_, y) => Array.from({ length: width }, (_, x) => y * width + x)),
    ...[...rows[0]].map((_, x) => Array.from({ length: height }, (_, y) => y * width + x)),
  ];
  const text = rows.join("");
  const runs = lines.flatMap((line) =>
    [
      ...line
        .map((cell) => text[cell])
        .join("")
        .matchAll(/[^#]{2,}/g),
    ].map(({ index, 0: run }) => line.slice(index, index + run.length)),
  );
  return runs.sort((a, b) => a[0] - b[0]);
}

const lettersIn = (run, cells) => run.filter((cell) => cells[cell] !== ".").length;
const leastBy = (runs, key) => runs.reduce((best, run) => (key(run) < key(best) ? run : best));

/** Each chooses the run to fill next. */
export const ORDERS = {
  "in reading order": (runs) => runs[0],
  "most letters first": (runs, cells) => leastBy(runs, (run) => -lettersIn(run, cells)),
  "fewest words first": (runs, _, fitting) => leastBy(runs, (run) => fitting(run).length),
};

/** The generator aims at none of these, so they show what carries over to other ways of solving. */
export const OTHER_ORDERS = {
  "from the end backwards": (runs) => runs.at(-1),
  "most letters first, from the end": (runs, cells) =>
    ORDERS["most letters first"](runs.toReversed(), cells),
  "fewest words first, from the end": (runs, cells, fitting) =>
    ORDERS["fewest words first"](runs.toReversed(), cells, fitting),
};

/** The words written in trying everything, which is the same whichever is tried first. */
export function costOf({ rows, words }, order, most = 200_000) {
  let written = 0;
  const search = (runs, cells, left) => {
    if (runs.length === 0 || written > most) return;
    const fitting = (run) =>
      left.filter(
        (word) =>
          word.length === run.length &&
          run.every((cell, at) => cells[cell] === "." || cells[cell] === word[at]),
      );
    const run = order(runs, cells, fitting);
    for (const word of fitting(run)) {
      written++;
      const next = [...cells];
      for (const [at, cell] of run.entries()) next[cell] = word[at];
      search(
        runs.filter((other) => other !== run),
        next,
        left.filter((other) => other !== word),
      );
    }
  };
  search(runsIn(rows), [...rows.join("")], words);
  return written;
}

/** The share of pairs in which the first costs more. A tie counts against it. */
export function winRate(harder, easier) {
  const wins = harder.flatMap((one) => easier.filter((other) => one > other));
  return wins.length / (harder.length * easier.length);
}
