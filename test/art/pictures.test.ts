import { describe, expect, it } from "vitest";
import { drawPicture } from "../../src/art/picture.ts";
import { PICTURE_NAMES } from "../../src/art/picture-names.ts";
import { loadPicture, pictureNotice } from "../../src/art/pictures/load.ts";

describe("the bundled pictures", () => {
  it("have a name each, and fill the room that they are drawn in without leaving it", () => {
    expect(new Set(PICTURE_NAMES.map(({ name }) => name)).size).toBe(PICTURE_NAMES.length);
    for (const { name } of PICTURE_NAMES) {
      const { shapes } = drawPicture(loadPicture(name), { width: 50, height: 50 });
      const all = shapes.flatMap((shape) =>
        shape.type === "polygons" ? shape.polygons.flat() : [],
      );
      expect(Math.min(...all), name).toBeCloseTo(0);
      expect(Math.max(...all), name).toBeCloseTo(50);
    }
  });

  it("are found as people type them, or suggested", () => {
    expect(loadPicture(" Teddy Bear").name).toBe("teddy-bear");
    expect(() => loadPicture("elefant")).toThrow(/Did you mean "elephant"\?/);
    expect(() => loadPicture("../english")).toThrow(/not a bundled picture/);
  });

  it("come with the notice that their licence demands", () => {
    expect(pictureNotice()).toMatch(/Copyright \(c\) Microsoft.*Permission is hereby granted/s);
  });
});
