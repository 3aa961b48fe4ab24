import fc from "fast-check";
import { UserError } from "../../src/kit/errors.ts";

/** One of these files, with some bytes changed or a piece repeated, and perhaps cut short. */
export function damaged(files: Uint8Array[]) {
  return fc
    .record({
      file: fc.constantFrom(...files),
      changes: fc.array(
        fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(0, 10, 34, 255))),
        { maxLength: 4 },
      ),
      repeat: fc.option(fc.nat(), { freq: 2 }),
      cut: fc.option(fc.nat(), { freq: 2 }),
    })
    .map(({ file, changes, repeat, cut }) => {
      const bytes = Buffer.from(file);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      const at = (repeat ?? 0) % bytes.length;
      const longer = Buffer.concat([bytes.subarray(0, at), bytes.subarray(Math.max(0, at - 9))]);
      return cut === null ? longer : longer.subarray(0, cut % longer.length);
    });
}

/** What `read` gives, or undefined where it refuses as it should. Any other error fails the test. */
export async function unlessRefused<Result>(read: () => Result | Promise<Result>) {
  try {
    return await read();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
