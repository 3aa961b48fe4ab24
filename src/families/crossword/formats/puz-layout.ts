/** The bytes of an Across Lite file: a header, two grids, strings that end in zero, then extras. */

export const MAGIC = "ACROSS&DOWN\0";

/** Offsets in the header. */
export const AT = {
  magic: 0x02,
  version: 0x18,
  width: 0x2c,
  height: 0x2d,
  clueCount: 0x2e,
  type: 0x30,
  state: 0x32,
  grids: 0x34,
} as const;

export const TYPE = { plain: 0x0001, diagramless: 0x0401 } as const;
export const STATE = { noSolution: 0x0002, locked: 0x0004 } as const;
/** Bits of a cell in the GEXT extra. */
export const MARK = { given: 0x40, circled: 0x80 } as const;

/** A file's parts, with the strings still encoded and without their final zeros. */
export interface PuzParts {
  readonly header: Buffer;
  readonly answers: Buffer;
  readonly filled: Buffer;
  /** Title, author and copyright. */
  readonly about: readonly Buffer[];
  readonly clues: readonly Buffer[];
  readonly notepad: Buffer;
}

export const ZERO = Buffer.of(0);

export function versionOf(header: Buffer): number {
  return Number.parseFloat(header.toString("latin1", AT.version, AT.version + 3));
}

export function checksum(bytes: Uint8Array, start = 0): number {
  return bytes.reduce((sum, byte) => (((sum >>> 1) | ((sum & 1) << 15)) + byte) & 0xffff, start);
}

/** The three checksums that belong in the header, each with its offset. */
export function checksumsOf(parts: PuzParts): { name: string; at: number; bytes: Buffer }[] {
  const ended = (text: Buffer): Buffer[] => (text.length > 0 ? [text, ZERO] : []);
  const text = Buffer.concat([
    ...parts.about.flatMap(ended),
    ...parts.clues,
    ...(versionOf(parts.header) >= 1.3 ? ended(parts.notepad) : []),
  ]);
  const regions = [parts.header.subarray(AT.width, AT.grids), parts.answers, parts.filled, text];
  const sums = regions.map((region) => checksum(region));
  const masked = [...sums.map((sum) => sum & 0xff), ...sums.map((sum) => sum >> 8)].map(
    (byte, at) => byte ^ "ICHEATED".charCodeAt(at),
  );
  return [
    { name: "header", at: 0x0e, bytes: twoBytes(sums[0]) },
    { name: "file", at: 0x00, bytes: twoBytes(checksum(Buffer.concat(regions))) },
    { name: "masked", at: 0x10, bytes: Buffer.from(masked) },
  ];
}

export function twoBytes(value: number): Buffer {
  return Buffer.of(value & 0xff, value >> 8);
}
