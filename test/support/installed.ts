/** The example plug-in outside the checkout, with the packed tarball installed as its README says. */

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { until } from "../run/jobs.ts";
import { ROOT } from "./cli.ts";

/** Far more than an install takes. It only stops a hang. */
const MOST_MILLISECONDS = 300_000;

/** Installing is slow, so the first test file to ask does it, and any other waits. */
export async function installation() {
  const shared: string = inject("sharedFolder");
  const [project, outcome] = [join(shared, "futoshiki"), join(shared, "outcome.json")];
  if (mkdirSync(project, { recursive: true }) !== undefined) {
    writeFileSync(`${outcome}.part`, JSON.stringify(outcomeOf(() => install(project))));
    renameSync(`${outcome}.part`, outcome);
  }
  await until(() => existsSync(outcome));
  const { shipped, error } = JSON.parse(readFileSync(outcome, "utf8"));
  if (error) throw new Error(error);
  const program = join(project, "node_modules/.bin/puzzlepress");
  return { project, program, shipped: shipped as string[] };
}

function outcomeOf(work: () => string[]) {
  try {
    return { shipped: work() };
  } catch (error) {
    return { error: `${error}\n${error.stdout ?? ""}` };
  }
}

/** Gives the names of the tarball's files. */
function install(project: string) {
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: process.env.CERTIFICATES_FOR_NPM };
  const npm = (cwd: string, ...args: string[]) =>
    execFileSync("npm", args, {
      cwd,
      env,
      encoding: "utf8",
      stdio: "pipe",
      timeout: MOST_MILLISECONDS,
    });
  cpSync(join(ROOT, "examples/futoshiki"), project, {
    recursive: true,
    filter: (path) => !/futoshiki[\\/](node_modules|dist|out|package-lock\.json)$/.test(path),
  });
  const [tarball] = JSON.parse(npm(ROOT, "pack", "--json", "--pack-destination", project));
  npm(project, "install", "--ignore-scripts", "--prefer-offline", `./${tarball.filename}`);
  npm(project, "run", "build");
  return tarball.files.map(({ path }) => path);
}
