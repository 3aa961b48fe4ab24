/** Backtracking with no ideas at all. It imports nothing, so it shares nothing with the graders. */

/** Positions visited until the first answer, and until there is nothing left to try. */
export interface Cost {
  readonly first: number;
  readonly all: number;
}

function costOf<State>(start: State, next: (state: State) => State[] | "solved"): Cost {
  let [first, all] = [0, 0];
  const visit = (state: State): void => {
    all++;
    const following = next(state);
    if (following === "solved") first ||= all;
    else following.forEach(visit);
  };
  visit(start);
  if (first === 0) throw new Error("The plain solver found no answer");
  return { first, all };
}

/** Completes the first number that is left with every pair that makes the target. */
export function costByTriples(numbers: readonly number[], skipsTwins = false): Cost {
  const target = (3 * numbers.reduce((a, b) => a + b)) / numbers.length;
  return costOf(numbers, ([head, ...rest]) => {
    if (head === undefined) return "solved";
    const following = rest.flatMap((a, i) =>
      rest.flatMap((b, j) =>
        i < j && head + a + b === target ? [rest.filter((_, k) => k !== i && k !== j)] : [],
      ),
    );
    return skipsTwins ? [...new Map(following.map((it) => [`${it}`, it])).values()] : following;
  });
}

type Cells = number[][];

const PICTURES = {
  I: "####",
  O: "##/##",
  T: "###/.#.",
  L: "###/#..",
  J: "###/..#",
  S: ".##/##.",
  Z: "##./.##",
};

function turnsOf(picture: string): Cells[] {
  let cells = picture
    .split("/")
    .flatMap((line, y) => [...line].flatMap((mark, x) => (mark === "#" ? [[x, y]] : [])));
  const turns = new Map<string, Cells>();
  for (let turn = 0; turn < 4; turn++) {
    const lowest = Math.max(...cells.map(([, y]) => y));
    cells = cells.map(([x, y]) => [lowest - y, x]).sort();
    turns.set(cells.join(" "), cells);
  }
  return [...turns.values()];
}

const TURNS = Object.fromEntries(Object.entries(PICTURES).map(([name, it]) => [name, turnsOf(it)]));

/** Drops each piece in every turn and column. A row is a bit mask, and the top row comes first. */
export function costByDrops({ board, pieces }: { board: readonly string[]; pieces: string }): Cost {
  const width = board[0].length;
  const start = board.map((row) =>
    [...row].reduce((mask, it, x) => mask | (+(it === "#") << x), 0),
  );
  return costOf({ rows: start, at: 0 }, ({ rows, at }) => {
    if (rows.length === 0) return "solved";
    const following: { rows: number[]; at: number }[] = [];
    for (const cells of TURNS[pieces[at]]) {
      for (let left = 0; cells.every(([x]) => left + x < width); left++) {
        const fits = (top: number): boolean =>
          cells.every(
            ([x, y]) =>
              top + y < 0 || (top + y < rows.length && !((rows[top + y] >> (left + x)) & 1)),
          );
        let top = -4;
        while (fits(top + 1)) top++;
        if (top < 0) continue;
        const after = [...rows];
        for (const [x, y] of cells) after[top + y] |= 1 << (left + x);
        following.push({ rows: after.filter((row) => row !== 2 ** width - 1), at: at + 1 });
      }
    }
    return following;
  });
}

/** The share of all pairs in which the first list has the greater cost. A tie is a loss. */
export function shareBeaten(harder: readonly number[], easier: readonly number[]): number {
  const wins = harder.flatMap((cost) => easier.filter((other) => cost > other));
  return wins.length / (harder.length * easier.length);
}
