// How far a whole layout leads astray a solver who pencils in any word that fits, and rubs out when
// stuck. Each habit of choosing the next slot gives the words written in trying everything, less
// those of the solution, up to a most.

import { allocate, get, set } from "../memory";
import { crossedOf, crosser, ownerOf, placeInCrosser } from "./board";
import { firstOn } from "./bounds";
import { firstOf, Group, groupOf, having, WordSet } from "./rivals";
import { isDown, Spot, spotIn, turned } from "./spot";
import { letterOf, longest, Word, wordAt, wordCount } from "./words";

@unmanaged
class Slot {
  /** The words that agree with its letters, whether they are used or not. */
  fits: WordSet;
  group: Group;
  answer: Word;
  /** The links to the slots that cross it. */
  links: Link;
  linksEnd: Link;
  /** A bit for each of its letters that is given. */
  given: i32;
  /** How many letters it holds, while an order is worked out. */
  known: i32;
}

@unmanaged
class Link {
  /** What fitted the other slot before this one was written. */
  before: WordSet;
  other: Slot;
  at: i32;
  otherAt: i32;
}

/** By the index of their answers. */
let slots: usize = 0;
/** The slots by their numbers, across before down, */
let numbered: usize = 0;
/** and in the order in which they are filled. */
let order: usize = 0;
let written = 0;
let mostWritten = 0;

export function prepareTrails(): void {
  slots = allocate(wordCount * offsetof<Slot>());
  numbered = allocate(4 * wordCount);
  order = allocate(4 * wordCount);
  for (let index = 0; index < wordCount; index++) {
    const slot = slotOf(wordAt(index));
    slot.answer = wordAt(index);
    slot.group = groupOf(slot.answer);
    slot.links = changetype<Link>(allocate(longest * offsetof<Link>()));
    setSlot(numbered, index, slot);
  }
}

/** Takes the layout on the board for the puzzle, with no letter given. */
export function poseBoard(): void {
  for (let index = 0; index < wordCount; index++) {
    const slot = slotIn(numbered, index);
    slot.fits = slot.group.all;
    slot.group.unused = slot.group.all;
    slot.given = 0;
    slot.linksEnd = slot.links;
    let at = index;
    for (; at > 0 && readingKey(slotIn(numbered, at - 1)) > readingKey(slot); at--) {
      set(numbered, at, get(numbered, at - 1));
    }
    setSlot(numbered, at, slot);
  }
  for (let index = 0; index < wordCount; index++) linkToEarlier(slotIn(numbered, index));
}

/** Links come in the order in which a puzzle's rating meets them. */
function linkToEarlier(slot: Slot): void {
  for (let bits = crossedOf(slot.answer); bits !== 0; bits &= bits - 1) {
    const other = slotOf(crosser(slot.answer, ctz(bits)));
    if (readingKey(other) > readingKey(slot)) continue;
    const otherAt = placeInCrosser(slot.answer, ctz(bits));
    addLink(slot, ctz(bits), other, otherAt);
    addLink(other, otherAt, slot, ctz(bits));
  }
}

function addLink(slot: Slot, at: i32, other: Slot, otherAt: i32): void {
  const link = slot.linksEnd;
  link.at = at;
  link.other = other;
  link.otherAt = otherAt;
  slot.linksEnd = after(link);
}

function after(link: Link): Link {
  return changetype<Link>(changetype<usize>(link) + offsetof<Link>());
}

/** The cell is counted from 0, within the layout's bounds. */
export function giveLetter(x: i32, y: i32): void {
  const cell = spotIn(0, firstOn(1) + y, firstOn(0) + x);
  giveAt(cell);
  giveAt(turned(cell));
}

function giveAt(cell: Spot): void {
  const word = ownerOf(cell);
  if (!word) return;
  const slot = slotOf(word);
  const at = cell - word.spot;
  slot.given |= 1 << at;
  slot.fits &= having(slot.group, at, letterOf(word, at));
}

/** Slot by slot, in the order of their numbers. */
export function trailsTopDown(most: i32): i32 {
  memory.copy(order, numbered, 4 * wordCount);
  return rubbedOut(most, false);
}

/** From the slot that is so far down that order, and then from each in turn to those that cross it. */
export function trailsOutwards(first: i32, most: i32): i32 {
  for (let index = 0; index < wordCount; index++) slotIn(numbered, index).known = 0;
  set(order, 0, get(numbered, first));
  slotIn(order, 0).known = 1;
  for (let next = 0, count = 1; next < count; next++) {
    const slot = slotIn(order, next);
    for (let link = slot.links; link !== slot.linksEnd; link = after(link)) {
      const other = link.other;
      if (other.known++ === 0) setSlot(order, count++, other);
    }
  }
  return rubbedOut(most, false);
}

/** Always the slot with the most letters in it. */
export function trailsFullestFirst(most: i32): i32 {
  memory.copy(order, numbered, 4 * wordCount);
  for (let index = 0; index < wordCount; index++) {
    slotIn(order, index).known = popcnt(slotIn(order, index).given);
  }
  for (let next = 0; next < wordCount; next++) {
    let fullest = next;
    for (let index = next + 1; index < wordCount; index++) {
      if (slotIn(order, index).known > slotIn(order, fullest).known) fullest = index;
    }
    moveInOrder(fullest, next);
    const slot = slotIn(order, next);
    for (let link = slot.links; link !== slot.linksEnd; link = after(link)) {
      link.other.known += ~(slot.given >> link.at) & 1;
    }
  }
  return rubbedOut(most, false);
}

/** Always the slot that the fewest words fit. */
export function trailsSurestFirst(most: i32): i32 {
  memory.copy(order, numbered, 4 * wordCount);
  return rubbedOut(most, true);
}

function rubbedOut(most: i32, isSurestFirst: bool): i32 {
  written = 0;
  mostWritten = most + wordCount;
  goOn(0, isSurestFirst);
  return max(0, written - wordCount);
}

/** The first `filled` slots of the order hold words. */
function goOn(filled: i32, isSurestFirst: bool): void {
  if (filled === wordCount) return;
  const chosen = isSurestFirst ? surestFrom(filled) : filled;
  const slot = slotIn(order, chosen);
  const group = slot.group;
  let words = slot.fits & group.unused;
  if (words === 0) return;
  if (isSurestFirst) moveInOrder(chosen, filled);
  for (let link = slot.links; link !== slot.linksEnd; link = after(link)) {
    link.before = link.other.fits;
  }
  for (; words !== 0 && written < mostWritten; words &= words - 1) {
    const word = firstOf(group, words);
    written++;
    for (let link = slot.links; link !== slot.linksEnd; link = after(link)) {
      const agreeing = having(link.other.group, link.otherAt, letterOf(word, link.at));
      link.other.fits = link.before & agreeing;
    }
    group.unused ^= word.bit;
    goOn(filled + 1, isSurestFirst);
    group.unused ^= word.bit;
  }
  for (let link = slot.links; link !== slot.linksEnd; link = after(link)) {
    link.other.fits = link.before;
  }
  if (isSurestFirst) moveInOrder(filled, chosen);
}

function surestFrom(first: i32): i32 {
  let surest = first;
  let fewest = i64.MAX_VALUE;
  for (let index = first; index < wordCount && fewest > 0; index++) {
    const slot = slotIn(order, index);
    const count = <i64>popcnt(slot.fits & slot.group.unused);
    surest = select(index, surest, count < fewest);
    fewest = min(fewest, count);
  }
  return surest;
}

/** The slots between close up, so that ties still go to the lowest number. */
function moveInOrder(from: i32, to: i32): void {
  const slot = get(order, from);
  const step = from < to ? 1 : -1;
  for (let at = from; at !== to; at += step) set(order, at, get(order, at + step));
  set(order, to, slot);
}

function readingKey(slot: Slot): i32 {
  const spot = slot.answer.spot;
  return isDown(spot) ? 2 * turned(spot) + 1 : 2 * spot;
}

function slotOf(word: Word): Slot {
  return changetype<Slot>(slots + word.index * offsetof<Slot>());
}

function slotIn(array: usize, index: i32): Slot {
  return load<Slot>(array + 4 * index);
}

function setSlot(array: usize, index: i32, slot: Slot): void {
  store<Slot>(array + 4 * index, slot);
}
