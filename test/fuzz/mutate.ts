/** The ways in which files get damaged: by disks and downloads, by editors, and by hand. */

import type { Random } from "../../src/kit/random.ts";

type Mutator = (bytes: Buffer, random: Random, other: Buffer) => Buffer;

/** Characters that some format gives a meaning, and some that none expects. */
const MARKS = [
  ..."\0\t\n\r \"'#$!*,./:;<=>?@[\\]^_`{|}~&%+-()019AbosxZß",
  ...["\u0301", "\u200b", "\u2028", "\ufeff", "😀", "א", "İ", "█", "\r\n", "\n\n"],
];

const NUMBERS = ["0", "-1", "1", "255", "256", "65536", "1e9", "0.5", "4294967296", "9".repeat(25)];

const VALUES = [null, true, 0, -1, 1.5, 1e12, "", "1", "constructor", "😀", [], {}, [[]], [null]];

function spliced(bytes: Buffer, at: number, length: number, insert: Uint8Array | string = "") {
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(insert), bytes.subarray(at + length)]);
}

const placeIn = (bytes: Buffer, random: Random) => random.below(bytes.length + 1);

/** Latin-1 keeps every byte as it is, so these suit binary files too. */
function onText(change: (text: string, random: Random) => string): Mutator {
  return (bytes, random) => Buffer.from(change(bytes.toString("latin1"), random), "latin1");
}

function onLines(change: (lines: string[], at: number, random: Random) => string[]): Mutator {
  return onText((text, random) => {
    const lines = text.split("\n");
    return change(lines, random.below(lines.length), random).join("\n");
  });
}

function replacingOne(pattern: RegExp, choices: readonly string[]): Mutator {
  return onText((text, random) => {
    const matches = [...text.matchAll(pattern)];
    if (matches.length === 0) return text;
    const { index, 0: found } = random.pick(matches);
    return text.slice(0, index) + random.pick(choices) + text.slice(index + found.length);
  });
}

/** Damage to bytes seldom leaves JSON valid, and so would never reach what lies behind the parser. */
function withOneValueChanged(value: unknown, random: Random): unknown {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (entries.length === 0 || random.below(8) === 0) return random.pick(VALUES);
  const at = random.below(entries.length);
  const changed =
    random.below(8) === 0
      ? entries.toSpliced(at, 1)
      : entries.with(at, [entries[at][0], withOneValueChanged(entries[at][1], random)]);
  return Array.isArray(value) ? changed.map(([, item]) => item) : Object.fromEntries(changed);
}

const MUTATORS: readonly Mutator[] = [
  (bytes, random) => spliced(bytes, placeIn(bytes, random), 1, Buffer.of(random.below(256))),
  (bytes, random) => spliced(bytes, placeIn(bytes, random), random.below(2), random.pick(MARKS)),
  (bytes, random) => spliced(bytes, placeIn(bytes, random), 1 + random.below(12)),
  (bytes, random) => bytes.subarray(0, placeIn(bytes, random)),
  (bytes, random) => {
    const from = placeIn(bytes, random);
    return spliced(bytes, placeIn(bytes, random), 1, bytes.subarray(from, from + 1));
  },
  (bytes, random) => {
    const at = placeIn(bytes, random);
    const piece = bytes.subarray(at, at + 1 + random.below(6));
    // A long run shows up a regular expression that backtracks.
    return spliced(bytes, at, 0, Buffer.concat(Array(random.pick([1, 2, 40, 900])).fill(piece)));
  },
  (bytes, random, other) => {
    const from = placeIn(other, random);
    return spliced(bytes, placeIn(bytes, random), 0, other.subarray(from, from + random.below(60)));
  },
  onLines((lines, at) => lines.toSpliced(at, 1)),
  onLines((lines, at, random) => lines.toSpliced(at, random.below(2), random.pick(lines))),
  replacingOne(/\d+/g, NUMBERS),
  replacingOne(/[A-Za-z]{3,}/g, ["constructor", "__proto__", "null", "true", ""]),
  (bytes, random) => (random.below(4) ? bytes : Buffer.from(`\ufeff${bytes}`, "utf16le")),
];

function asJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

/** One of the samples, damaged from one to four times. */
export function mutated(samples: readonly Buffer[], random: Random): Buffer {
  let bytes = random.pick(samples);
  const times = random.pick([1, 1, 1, 2, 2, 3, 4]);
  for (let time = 0; time < times; time++) {
    const json = random.below(2) ? asJson(bytes) : undefined;
    bytes = json
      ? Buffer.from(JSON.stringify(withOneValueChanged(json, random)))
      : random.pick(MUTATORS)(bytes, random, random.pick(samples));
  }
  return bytes;
}
