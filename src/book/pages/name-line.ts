/** The line for a pupil's name and the date. */

import type { Design } from "../design.ts";
import { type Block, fixedBlock, type Item } from "./flow.ts";
import { HAIRLINE } from "./marks.ts";
import { abridged, rightEnd, ruleAt, textAt } from "./prose.ts";

export function nameLineHeight({ type }: Design): number {
  return type.small + 20;
}

export function nameLine(pupil: string | undefined, design: Design): Block {
  const { body, type, say } = design;
  const baseline = type.small + 4;
  const field = (word: string, from: number, to: number): Item[] => {
    const label = textAt(word, from, baseline, { size: type.small, ink: "muted" }, body);
    const x = rightEnd(label) + type.small / 2;
    return [label, ruleAt(x, baseline + 1.5, to - x, HAIRLINE, "rule")];
  };
  const dateX = body.width - Math.max(body.width * 0.3, type.small * 6);
  const [label, rule] = field(say("label.name"), 0, dateX - type.small);
  const style = { size: type.text, bold: true };
  const name = abridged(pupil ?? "", rule.drawing.width - 4, style, body);
  const written = pupil ? [textAt(name, rule.x + 4, baseline - 1.5, style, body)] : [];
  const date = field(say("label.date"), dateX, body.width);
  return fixedBlock(nameLineHeight(design), [label, rule, ...written, ...date]);
}
