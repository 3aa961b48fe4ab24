/** `puzzlepress/testing`: the one suite that every kind must pass, under any test runner. */

import assert from "node:assert/strict";
import type { Family } from "../kit/family.ts";
import { catalogueWith, loadKinds } from "../registry/catalogue.ts";
import { vetted } from "../registry/vetting.ts";
import { checkerCases } from "./cases/checker.ts";
import { generatorCases } from "./cases/generator.ts";
import { identityCases } from "./cases/identity.ts";
import { pageCases } from "./cases/page.ts";
import { readerCases } from "./cases/reader.ts";
import type { Case, Fixtures, KindFixtures } from "./fixtures.ts";
import { subjectOf } from "./subject.ts";

export type { Case, Fixtures, KindFixtures, Sample } from "./fixtures.ts";

const GROUPS = [checkerCases, generatorCases, identityCases, pageCases, readerCases];

/**
 * The cases for each kind of a family. Rejects if the family would not load as a plug-in.
 *
 * ```ts
 * for (const { name, run } of await conformance(family, fixtures)) test(name, run);
 * ```
 */
export async function conformance(family: Family, fixtures: Fixtures): Promise<Case[]> {
  const { kinds } = await loadKinds(catalogueWith([await vetted(family, family.name)]));
  return [...kinds.values()].flatMap((kind) => {
    const own = fixtures[kind.name] as KindFixtures | undefined;
    assert(own, `There are no fixtures for ${kind.name}.`);
    const subject = subjectOf(kind, own);
    return GROUPS.flatMap((casesOf) => casesOf(subject)).map(({ name, run }) => ({
      name: `${kind.name} ${name}`,
      run,
    }));
  });
}
