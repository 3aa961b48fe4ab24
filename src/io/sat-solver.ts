import type { Checkers } from "../proof/checker.ts";
import type { CheckOptions, SatSolver } from "../proof/index.ts";

/** Over twenty times what the Life Lexicon's Gardens of Eden need. */
export const DEFAULT_CONFLICTS = 200_000;

/**
 * This build of CaDiCaL writes no proofs, but it reports each clause that it learns. Those form a
 * DRUP proof as long as it derives clauses in no other way, so every other way is turned off.
 * Nothing promises that this list is complete, which is one more reason to check every proof.
 */
const LEARNING_ONLY = {
  quiet: true,
  inprocessing: false,
  preprocesslight: false,
  lucky: false,
  elim: false,
  probe: false,
  subsume: false,
  vivify: false,
  decompose: false,
  ternary: false,
  transred: false,
  congruence: false,
  sweep: false,
  backbone: 0,
  otfs: false,
  walk: false,
} as const;

export interface Effort {
  /** How many steps each plain search may take. */
  readonly steps?: number;
  /** How many conflicts the SAT solver may meet in each formula. */
  readonly conflicts?: number;
}

/** How to check records of these kinds. The solver is slow to load, so it comes only if it can help. */
export async function checkOptionsFor(
  checkers: Checkers,
  kinds: Iterable<string>,
  { steps, conflicts }: Effort = {},
): Promise<CheckOptions> {
  const isOfUse = [...kinds].some((kind) => checkers.get(kind)?.hasFormula);
  return isOfUse ? { steps, solver: await loadSatSolver({ conflicts }) } : { steps };
}

let compiled: ReturnType<typeof import("cadical-wasm").createModule> | undefined;

/** Loads CaDiCaL, once a thread. Each call of the result gives up after `conflicts`, on any machine alike. */
export async function loadSatSolver({
  conflicts = DEFAULT_CONFLICTS,
}: Effort = {}): Promise<SatSolver> {
  const { Cadical, createModule } = await import("cadical-wasm");
  compiled ??= createModule();
  const module = await compiled;
  return {
    solve(clauses, variables) {
      const solver = new Cadical(module, LEARNING_ONLY);
      try {
        const lemmas: number[][] = [];
        solver.setLearn(variables, (lemma) => lemmas.push([...lemma]));
        solver.ensureVars(variables);
        solver.addClauses(clauses);
        const status = solver.solve({ conflicts: Math.min(conflicts, 2 ** 31 - 1) });
        const effort = { conflicts: lemmas.length };
        if (status === "unknown") return { status: "gave-up", ...effort };
        if (status === "unsatisfiable") {
          return { status, lemmas: [...lemmas.filter(({ length }) => length > 0), []], ...effort };
        }
        const all = Array.from({ length: variables }, (_, index) => index + 1);
        const trueVariables = new Set(all.filter((variable) => solver.value(variable)));
        return { status, trueVariables, ...effort };
      } finally {
        solver.dispose();
      }
    },
  };
}
