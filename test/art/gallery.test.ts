import { describe, expect, it } from "vitest";
import { loadMask } from "../../src/art/masks/load.ts";
import { gallery } from "../../src/art/pictures/gallery.ts";
import { rasterOf } from "../../src/art/raster.ts";
import { piecesOf } from "../../src/art/silhouette.ts";
import { compose } from "../../src/kit/compose.ts";
import { LANGUAGES } from "../../src/kit/language.ts";
import { sources } from "../../src/kit/params.ts";
import { openPdf } from "../../src/pdf/readback/pdf-marks.ts";
import { printedPage } from "../../src/pdf/readback/scan.ts";
import { noticesFor } from "../../src/run/notices.ts";
import { pdfOf } from "../support/readback.ts";

const dealt = (sources: string | string[], count: number, sectionSeed = "a"): string[] =>
  Array.from({ length: count }, (_, index) =>
    gallery.deal("shapes", sources, { index, sectionSeed }),
  );

describe("the gallery", () => {
  it("deals a list in order, and a group without repeats until it is spent", () => {
    expect(dealt(["cat", "own.png"], 3)).toEqual(["cat", "own.png", "cat"]);
    const sea = gallery.names("shapes", "sea");
    expect(dealt(["whale", "Sea"], sea.length).toSorted()).toEqual(sea.toSorted());
    expect(dealt("animals", 5)).not.toEqual(dealt("animals", 5, "b"));
  });

  it("takes a list from a flag, and leaves a file's name whole", () => {
    expect(sources().parse("cat, teddy bear")).toEqual(["cat", "teddy bear"]);
    expect(sources().parse("cat,fish.png")).toBe("cat,fish.png");
  });

  it("names every picture in every language", () => {
    for (const name of gallery.names("pictures")) {
      for (const language of LANGUAGES) expect(gallery.label(name, language)).toMatch(/^\p{L}/u);
    }
    const labels = LANGUAGES.map((language) => gallery.label("ladybird", language));
    expect(labels).toEqual(["ladybug", "ladybird", "Marienkäfer", "coccinelle", "mariquita"]);
  });

  it("has over 120 shapes, each in one piece", () => {
    const names = gallery.names("shapes");
    expect(names.length).toBeGreaterThan(120);
    expect(names.filter((name) => piecesOf(gallery.silhouette(name)).length > 1)).toEqual([]);
  });

  it("fills the cells whose middles lie within an outline, and not those in its holes", () => {
    const ring = [
      [0, 0, 30, 0, 30, 30, 0, 30],
      [10, 10, 20, 10, 20, 20, 10, 20],
    ];
    const { cells } = rasterOf({ width: 30, height: 30, layers: [ring] }, { width: 3, height: 3 });
    expect([...cells]).toEqual([0, 0, 0, 0, -1, 0, 0, 0, 0]);
  });

  it("leaves a frog's two eyes blank in a detailed grid", () => {
    const gaps = (style: "solid" | "detailed"): number =>
      gallery.cells("frog", { width: 20, height: 20 }, style)[4].match(/#\.+#/g)?.length ?? 0;
    expect([gaps("solid"), gaps("detailed")]).toEqual([0, 2]);
  });

  it("gives any picture as a mask", async () => {
    expect(await loadMask("Teddy Bear", { folder: "." })).toEqual(gallery.silhouette("teddy-bear"));
  });

  it("draws pictures that are known again from the ink, and are not taken for lines", async () => {
    const names = ["bear", "polar-bear", "mouse", "cheese", "taxi", "police-car"];
    const page = compose(
      names.map((name, at) => ({
        drawing: gallery.draw(name, { width: 30, height: 30 }, at % 2 ? "mirrored" : "as-drawn"),
        x: 40 * at,
        y: 0,
      })),
    );
    const pdf = await openPdf(pdfOf([page]));
    const scanner = printedPage(await pdf.marksOn(1)).scan;
    await pdf.close();
    const scans = (page.regions ?? []).map((it) => scanner({ ...it, x: it.x + 30, y: it.y + 30 }));
    expect(scans.map((scan) => scan.picture())).toEqual(names);
    const across = Array.from({ length: 60 }, (_, at) => at / 2);
    expect(across.some((x) => scans[0].shows("picture", x, 15))).toBe(true);
    expect(across.some((x) => scans[0].shows("line", x, 15))).toBe(false);
    expect(scanner({ x: 30, y: 100, width: 30, height: 30 }).picture()).toBeUndefined();
  });

  it("has its notice printed by a book that credits it", async () => {
    expect(await noticesFor([{}, { credits: ["fluent-emoji"] }])).toEqual([
      expect.stringContaining("Microsoft"),
    ]);
  });
});
