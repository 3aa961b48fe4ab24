export interface Tree<State> {
  readonly root: State;
  isSolved(state: State): boolean;
  /** Each solution below `state` must lie below exactly one of these. */
  branches(state: State): Iterable<State>;
  /** Remembers states with no solution below them. States with one key must share their fate. */
  readonly deadEnds?: { readonly keys: Set<string>; keyOf(state: State): string };
}

/** Keeps the memory of dead ends to some tens of megabytes. Forgetting one only costs time. */
const MOST_DEAD_ENDS = 500_000;

interface Fork<State> {
  readonly untried: Iterator<State>;
  readonly key?: string | undefined;
  readonly solvedBefore: number;
}

/** The solved states of a tree, depth first. The stack is an array, so no depth overflows it. */
export function* solvedStates<State>(tree: Tree<State>): Generator<State> {
  const { deadEnds } = tree;
  const forks: Fork<State>[] = [{ untried: [tree.root].values(), solvedBefore: 0 }];
  let solved = 0;
  for (let fork = forks.at(-1); fork; fork = forks.at(-1)) {
    const { done, value: state } = fork.untried.next();
    if (done) {
      forks.pop();
      if (fork.key === undefined || solved > fork.solvedBefore) continue;
      if (deadEnds && deadEnds.keys.size < MOST_DEAD_ENDS) deadEnds.keys.add(fork.key);
    } else if (tree.isSolved(state)) {
      solved++;
      yield state;
    } else {
      const key = deadEnds?.keyOf(state);
      if (key !== undefined && deadEnds?.keys.has(key)) continue;
      forks.push({ untried: tree.branches(state)[Symbol.iterator](), key, solvedBefore: solved });
    }
  }
}

/** The first `count` items, at least one, without asking for any more. */
export function take<Item>(count: number, items: Iterable<Item>): Item[] {
  const taken: Item[] = [];
  for (const item of items) {
    if (taken.push(item) >= count) break;
  }
  return taken;
}

/** How often each item occurs, in order of first occurrence. */
export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
