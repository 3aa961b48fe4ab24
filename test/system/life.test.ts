import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { COMMON_NAMES } from "../../src/families/life/discovery/names.ts";
import { universeOf } from "../../src/families/life/engine/universe.ts";
import { readPattern } from "../../src/families/life/formats/read.ts";
import { writeRle } from "../../src/families/life/formats/rle.ts";
import { LIFE } from "../../src/families/life/model/pattern.ts";
import { UserError } from "../../src/kit/errors.ts";
import { identify, kernel } from "../families/life/support.ts";
import { CLI, puzzlepress, scratch } from "../support/cli.ts";

const GOLLY = "/usr/share/golly";
const GENERATIONS = 50;

/** These agree with Golly too, but their millions of cells take longer than all the rest together. */
const SLOW = /metapixel-galaxy|linear-propagator/;

const files = readdirSync(join(GOLLY, "Patterns"), { recursive: true, encoding: "utf8" }).filter(
  (name) => /\.(rle|lif|mc)(\.gz)?$/.test(name) && !SLOW.test(name),
);

/** Each holds more live cells than the limit, which only HashLife could run. */
const GIANTS = ["HashLife/metapixel-p216-gun.mc.gz", "HashLife/metapixel-parity64.mc.gz"];

const runsOf = (rle: string) => rle.replace(/^[#x].*\n/gm, "").replace(/\s/g, "");

/** Told from the file's text alone, so that a wrong refusal cannot pass. */
function isSupported(bytes: Buffer) {
  const text = (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString("latin1");
  const stated = text.startsWith("[M2]") ? /^#R +(\S+)/m : /^(?:x *=.*rule *= *|#R +(?=B))(\S+)/m;
  const rule = stated.exec(text)?.[1] ?? "Life";
  return /^(Life|B[1-8]*(\/?S\d*)?|S?\d*\/B?[1-8]*)(:[TP][1-9]\d*(,[1-9]\d*)?)?$/i.test(rule);
}

test("Golly's patterns are installed", () => expect(files.length).toBeGreaterThan(300));

test.each(files)("%s runs as in bgolly, or is refused for a named reason", (name) => {
  const file = join(GOLLY, "Patterns", name);
  const bytes = readFileSync(file);
  if (!isSupported(bytes)) {
    expect(() => readPattern(bytes)).toThrow(UserError);
    return expect(() => readPattern(bytes)).toThrow(/the (rule|topology) ".+" is .*not supported/);
  }
  if (GIANTS.includes(name)) return expect(() => readPattern(bytes)).toThrow(/than the limit/);
  const pattern = readPattern(bytes);
  const universe = universeOf(pattern, kernel);
  universe.step(GENERATIONS);
  const out = join(scratch(), "out.rle");
  const algorithm = name.includes(".mc") ? "HashLife" : "QuickLife";
  const flags = ["-q", "-q", "-a", algorithm, "-m", String(GENERATIONS), "-o", out];
  execFileSync("bgolly", [...flags, file], { stdio: "pipe" });
  const ours = runsOf(writeRle({ rule: pattern.rule, cells: universe.cells() }));
  expect(ours === runsOf(readFileSync(out, "utf8"))).toBe(true);
});

test("every common name is the Life Lexicon's name for that pattern", () => {
  const folder = join(GOLLY, "Help/Lexicon");
  const entries = readdirSync(folder)
    .flatMap((page) => readFileSync(join(folder, page), "latin1").split("<p><a name="))
    .map((entry) => [/<b>(.*?)<\/b>/.exec(entry)?.[1], /lexpatt:">([^<]*)</.exec(entry)?.[1]]);
  for (const [apgcode, name] of Object.entries(COMMON_NAMES)) {
    const headword = /\((.+)\)/.exec(name)?.[1] ?? name.replace(/ (?=\d)/, "");
    const picture = entries.find(([word]) => word === headword)?.[1] ?? "";
    expect([name, identify(picture).apgcode]).toEqual([name, apgcode]);
  }
});

test("patterns that outgrow the engine are refused", () => {
  const lattice = (side: number, pitch: number) =>
    new Int32Array(2 * side * side).map((_, at) => {
      const cell = at >> 1;
      return 5 + pitch * (at % 2 ? Math.floor(cell / side) : cell % side);
    });
  expect(() => universeOf({ rule: LIFE, cells: lattice(1415, 32) }, kernel)).toThrow(/2 million/);
  const flood = { rule: { birth: 0b111111110, survival: 0b111111111 }, cells: lattice(460, 10) };
  for (const bounds of [undefined, { width: 4600, height: 4600, edges: "torus" } as const]) {
    const universe = universeOf({ ...flood, bounds }, kernel);
    universe.step(5);
    expect(() => universe.cells()).toThrow(/more live cells than the limit/);
  }
});

test("a pattern plays live in a terminal", async () => {
  const folder = scratch({ "glider.rle": "bo$2bo$3o!" });
  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-u", "-S", join(folder, "socket"), ...args], { encoding: "utf8" });
  const line = `"${process.execPath}" "${CLI}" life run glider.rle --live --generations 8 --fps 50`;
  tmux("new-session", "-d", "-x", "60", "-y", "12", "-c", folder, `${line}; echo "exit $?"; cat`);
  onTestFinished(() => void tmux("kill-server"));
  const screen = () => tmux("capture-pane", "-p");
  await expect.poll(screen, { timeout: 60_000, interval: 300 }).toContain("exit 0");
  expect(screen()).toContain("Generation 8, 5 cells.");
  expect(screen().replaceAll("█", "▀▄").match(/[▀▄]/g)).toHaveLength(5);
});

test("a field guide has as many distinct objects as were asked for", () => {
  const folder = scratch();
  const args = ["make", "life-pattern", "--count", "20", "--seed", "guide", "--out", "guide"];
  expect(puzzlepress([...args, "--no-pdf"], { cwd: folder }).status).toBe(0);
  const lines = readFileSync(join(folder, "guide/puzzles.jsonl"), "utf8").trim().split("\n");
  expect(new Set(lines.map((line) => JSON.parse(line).puzzle.apgcode)).size).toBe(20);
});
