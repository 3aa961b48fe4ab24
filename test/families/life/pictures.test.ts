import { describe, expect, test } from "vitest";
import { gallery } from "../../../src/art/pictures/gallery.ts";
import { PIXEL_ART } from "../../../src/art/pixel-art.ts";
import { cropped } from "../../../src/art/silhouette.ts";
import { checkRecord } from "../../../src/check.ts";
import { forwardKind, reverseKind, stillKind } from "../../../src/families/life/kinds.ts";
import { settingsOf } from "../../../src/testing/make.ts";
import { FRAMES, frame } from "../../support/frames.ts";
import { attempt, drawn, make } from "../../support/kind.ts";
import { expectReadBack, readBackVerdict } from "../../support/readback.ts";

const seen = ({ solution }) => cropped(solution.rows.map((row) => row.replaceAll("o", "#")))?.rows;
const art = (name: string, side: number) =>
  PIXEL_ART.find((it) => it.name === name && it.rows.length === side)?.rows ?? [];
const planned = (kind, params: object, index = 0, page = frame()) =>
  settingsOf(kind.generator, params, { index, page }) as Record<string, never>;
const wordsOn = (fitted) =>
  drawn(fitted)[0].shapes.flatMap((shape) => (shape.type === "text" ? shape.text : []));

describe("life-forward", () => {
  test.each([
    ["easy", 5, 1],
    ["medium", 7, 1],
    ["hard", 7, 2],
  ])("ends in a picture and nothing else by default: %s", (grade, side, generations) => {
    const record = make(forwardKind, { grade });
    expect([checkRecord(record).status, record.puzzle.generations]).toEqual([
      "verified",
      generations,
    ]);
    expect(seen(record)).toEqual(cropped(art(record.puzzle.shows ?? "", side))?.rows);
  });

  test("shows a digit or a letter, however it is typed", () => {
    const [seven, ell] = [0, 1].map((index) =>
      make(forwardKind, { grade: "easy", picture: [7, "l"] }, 1, { index }),
    );
    expect(seen(seven)).toEqual(["#####", "....#", "...#.", "..#..", "..#.."]);
    expect(seen(ell)).toEqual(["#....", "#....", "#....", "#....", "#####"]);
  });

  test("spares the reader the outer ring, where that stays empty", () => {
    const spares = (params: object) =>
      JSON.stringify(forwardKind.page.lesson([make(forwardKind, params).puzzle], frame())).includes(
        "outermost ring",
      );
    expect([{}, { picture: "none" }].map(spares)).toEqual([true, false]);
  });

  test("deals every picture before any letter, and nothing twice", () => {
    const names = Array.from({ length: 60 }, (_, index) => planned(forwardKind, {}, index).picture);
    expect(new Set(names).size).toBe(60);
    expect(names.findIndex((name: string) => name.length === 1)).toBe(
      PIXEL_ART.filter(({ rows }) => rows.length === 7).length,
    );
  });

  test.each([{ picture: "None" }, { width: 5 }, { generations: 5 }, { grade: "easy", width: 15 }])(
    "runs a random start with %j",
    (params) => expect(make(forwardKind, params).puzzle.shows).toBeUndefined(),
  );
});

describe("a secret", () => {
  const letterAt = (index: number, secret = "Hi, to") =>
    make(forwardKind, { grade: "easy", secret }, 1, { index });

  test("is spelt in order, and a puzzle after its end shows a picture", () => {
    expect(seen(letterAt(0))).toEqual(["#...#", "#...#", "#####", "#...#", "#...#"]);
    expect(seen(letterAt(2))).toEqual(["#####", "..#..", "..#..", "..#..", "..#.."]);
    expect(letterAt(2).puzzle.secret).toEqual({ lengths: [2, 2], place: 3 });
    expect(letterAt(4).puzzle).toMatchObject({ shows: expect.stringMatching(/../) });
    expect(letterAt(4).puzzle.secret).toBeUndefined();
    expect(forwardKind.generator?.keepsOrder?.({ secret: "HI" })).toBe(true);
  });

  test.each([
    ["en", "Rock 'n' roll!", "ROCK N ROLL"],
    ["en", 2027, "2027"],
    ["de", "Grüße", "GRUESSE"],
    ["fr", "Noël d'été", "NOEL DETE"],
    ["es", "Año", "AÑO"],
  ])("in %s, %s is spelt %s", (language, secret, words) => {
    expect(planned(forwardKind, { secret }, 0, frame({ language })).secret).toMatchObject({
      words,
    });
  });

  test("is refused where the section is too short for it", () => {
    const slot = { index: 0, count: 4, sectionSeed: "", page: frame(), supplies: {} };
    const plan = () => forwardKind.generator?.plan({ edges: "dead", secret: "Winter" }, slot);
    expect(plan).toThrow(/Set count to 6/);
  });

  test("holds each candidate to its own letter", () => {
    const demandsAt = (index: number, secret: string) =>
      forwardKind.generator?.demands(planned(forwardKind, { grade: "easy", secret }, index), {});
    const ruleFor = (secret: string) =>
      checkRecord(letterAt(0), { demands: demandsAt(0, secret) }).rule;
    expect(["Hi, to", "Pi, to"].map(ruleFor)).toEqual([undefined, "wrong-size"]);
  });

  test("is announced in the lesson, and given away only by its last answer", () => {
    const lessonOf = ({ puzzle }) => JSON.stringify(forwardKind.page.lesson([puzzle], frame()));
    expect([0, 4].map((index) => lessonOf(letterAt(index)).includes("secret"))).toEqual([
      true,
      false,
    ]);
    const answerOf = ({ puzzle, solution }) =>
      forwardKind.page.drawAnswer?.(puzzle, solution, frame());
    expect([2, 3].map((index) => wordsOn(answerOf(letterAt(index))))).toEqual([[], ["HI TO"]]);
  });

  test("is read back with its gaps, also over several lines", async () => {
    await expectReadBack(letterAt(27, "A supercalifragilistically odd"), FRAMES.pocket);
    const record = letterAt(3);
    const misprints = [
      { ...record, puzzle: { ...record.puzzle, secret: { lengths: [1, 3], place: 4 } } },
      { ...record, solution: { ...record.solution, secret: "HI NO" } },
    ];
    for (const printed of misprints) {
      expect((await readBackVerdict(printed, record)).status).toBe("refuted");
    }
  });
});

test("life-reverse hides a picture, which its answer names in the book's language", () => {
  const record = make(reverseKind, { picture: "Cat", grade: "easy" });
  expect([checkRecord(record).status, seen(record)]).toEqual(["verified", art("cat", 7)]);
  const answer = reverseKind.page.drawAnswer?.(
    record.puzzle,
    record.solution,
    frame({ language: "de" }),
  );
  expect(wordsOn(answer).at(-1)).toBe("Katze");
});

test("a bundled shape with no pixel art is scaled to the board, and credited", () => {
  const supplies = { mask: gallery.silhouette };
  const { puzzle, credits } = make(reverseKind, { picture: "pear", width: 8 }, 1, { supplies });
  expect([puzzle.shows, credits]).toEqual(["pear", ["fluent-emoji"]]);
});

test("life-still takes a picture as the shape of its board", () => {
  const record = make(stillKind, { picture: "duck", grade: "easy" });
  expect(checkRecord(record).status).toBe("verified");
  expect(record.puzzle.rows.map((row) => row.replaceAll(/[^.]/g, "#"))).toEqual(art("duck", 10));
});

test.each([
  [forwardKind, { secret: "Привет" }, /cannot be drawn in cells/],
  [forwardKind, { secret: "?!" }, /cannot be drawn in cells/],
  [forwardKind, { secret: "a".repeat(31) }, /more than 30 letters/],
  [forwardKind, { secret: "HI", width: 6 }, /at least 7x7/],
  [forwardKind, { picture: "cat", generations: 3 }, /one or two generations/],
  [forwardKind, { picture: "owl", grade: "easy" }, /10 cells high, and there is room for 5/],
  [reverseKind, { picture: "food", width: 5, mask: "heart" }, /Leave one out/],
  [stillKind, { picture: "digits", width: 7 }, /no picture of digits/],
])("a picture that cannot be had is refused: case %#", (kind, params, message) => {
  expect(() => attempt(kind, params, 1)).toThrow(message);
});
