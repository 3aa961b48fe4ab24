/**
 * Loads families from outside the package. Only a flag, an option or a config names a module: a
 * record, a PDF, a ledger or a queue never does.
 */

import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { resolve as resolveImport } from "import-meta-resolve";
import { type Catalogue, catalogueWith, type Member } from "./catalogue.ts";
import { pluginFault, vetted } from "./vetting.ts";

/** Each module is a path from `folder`, a package installed there, or a `file:` URL. */
export async function withPlugins(
  catalogue: Catalogue,
  modules: readonly string[],
  folder: string,
): Promise<Catalogue> {
  const members = [...catalogue.members];
  for (const module of modules) {
    const url = urlOf(module, folder);
    if (members.some(({ plugin }) => plugin === url)) continue;
    const member = { ...(await vetted(await importFamily(url, module), module)), plugin: url };
    refuseTakenNames(member, members, module);
    members.push(member);
  }
  return catalogueWith(members);
}

export function pluginsOf({ members }: Catalogue): string[] {
  return members.flatMap(({ plugin }) => plugin ?? []);
}

function urlOf(module: string, folder: string): string {
  if (module.startsWith("file:")) return module;
  const path = resolve(folder, module);
  if (existsSync(path) && statSync(path).isFile()) return pathToFileURL(realpathSync(path)).href;
  const url = packageUrl(module, folder);
  if (url?.startsWith("file:")) return url;
  const reason = `is neither a file nor a package installed in ${resolve(folder)}. Name its built .js file.`;
  throw pluginFault(module, reason);
}

/** Node 20 can resolve a package's name only from the file that asks. */
function packageUrl(name: string, folder: string): string | undefined {
  if (/^[./\\]/.test(name)) return undefined;
  try {
    return resolveImport(name, pathToFileURL(join(resolve(folder), "config")).href);
  } catch {
    return undefined;
  }
}

async function importFamily(url: string, module: string): Promise<unknown> {
  const exports = await import(url).catch((error) => {
    const isSource = error?.code === "ERR_UNKNOWN_FILE_EXTENSION";
    const cause = isSource ? "Name its built .js file." : String(error).split("\n")[0];
    throw pluginFault(module, `could not be loaded. ${cause}`);
  });
  if (exports.default !== undefined) return exports.default;
  throw pluginFault(module, "has no default export. Export its family as the default.");
}

function refuseTakenNames(added: Member, members: readonly Member[], module: string): void {
  const namesOf = ({ family, checkers }: Member): string[] => [
    `family "${family.name}"`,
    ...checkers.map(({ kind }) => `kind "${kind}"`),
  ];
  const taken = new Set(members.flatMap(namesOf));
  const twin = namesOf(added).find((name) => taken.has(name));
  if (twin) throw pluginFault(module, `brings the ${twin}, which is there already. Rename it.`);
}
