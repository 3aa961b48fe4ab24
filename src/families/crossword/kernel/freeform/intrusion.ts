// A word forces its way in across another, and the words in its way are lifted: an ejection move.

import { allocate, get } from "../memory";
import { bitOf, lying, ownerOf, passing, passingWith, put, run, sideOf, trackOf } from "./board";
import { below } from "./chance";
import { evict, evictAt } from "./draft";
import { isDown, LINES, NOWHERE, placeOf, Spot, turned } from "./spot";
import { letterOf, Word, wordAt, wordCount } from "./words";

/** Spots drawn by lot, of which the least disturbing is taken. */
const TRIES = 24;
/** In choosing among them, a crossing is worth a little more than a word that is lifted costs. */
const CROSSING_WORTH = 11;
const LIFT_COST = 10;

/** A place in a word, and a place in another word that has the same letter. */
@unmanaged
class Meeting {
  other: Word;
  at: u16;
  otherAt: u16;
}

export function listMeetings(): void {
  for (let index = 0; index < wordCount; index++) {
    const word = wordAt(index);
    // The first pass counts them, and the second writes them down.
    meet(word);
    word.meetings = allocate(word.meetingCount * offsetof<Meeting>());
    meet(word);
  }
}

function meet(word: Word): void {
  word.meetingCount = 0;
  for (let index = 0; index < wordCount; index++) {
    const other = wordAt(index);
    for (let at = 0; at < word.length && other !== word; at++) {
      for (let otherAt = 0; otherAt < other.length; otherAt++) {
        if (letterOf(other, otherAt) !== letterOf(word, at)) continue;
        const meeting = meetingOf(word, word.meetingCount++);
        if (word.meetings === 0) continue;
        meeting.other = other;
        meeting.at = <u16>at;
        meeting.otherAt = <u16>otherAt;
      }
    }
  }
}

function meetingOf(word: Word, index: i32): Meeting {
  return changetype<Meeting>(word.meetings + index * offsetof<Meeting>());
}

export function intrude(word: Word): void {
  evict(word);
  let best = NOWHERE;
  let most = i32.MIN_VALUE;
  for (let tries = 0; tries < TRIES && word.meetingCount > 0; tries++) {
    const spot = spotOfMeeting(word, meetingOf(word, below(word.meetingCount)));
    if (spot === NOWHERE || spot === word.kept) continue;
    const worth = worthOf(word, spot);
    best = select(spot, best, worth > most);
    most = max(most, worth);
  }
  if (best === NOWHERE) return;
  clearWay(word, best);
  put(word, best);
}

/** `NOWHERE` if the other word is not on the board, or this one would reach out of the box. */
function spotOfMeeting(word: Word, meeting: Meeting): Spot {
  if (meeting.other.spot === NOWHERE) return NOWHERE;
  const cell = turned(meeting.other.spot + meeting.otherAt);
  const first = placeOf(cell) - meeting.at;
  const isInBox = i32(first >= 1) & i32(first + word.length - 1 <= sideOf(isDown(cell)));
  return select(cell - meeting.at, NOWHERE, isInBox);
}

/** The bits of the track in which a word passes with the letter that this one needs. */
function matchesAt(word: Word, track: i32, bit: i32): i32 {
  let matches = 0;
  for (let at = 0; at < word.length; at++) {
    matches |= get(passingWith(word, at), track) & (1 << (bit + at));
  }
  return matches;
}

/** Its crossings, less roughly the words that are in the way. */
function worthOf(word: Word, spot: Spot): i32 {
  const track = trackOf(spot);
  const bit = bitOf(spot);
  const span = run(word.length) << bit;
  const withEnds = (span << 1) | (span >> 1);
  const matches = matchesAt(word, track, bit);
  const bare = span & ~matches;
  const beside = get(passing, track - 1) | get(passing, track + 1);
  const athwart = (get(passing, track) & withEnds) | (beside & span);
  const alongside =
    i32((get(lying, track) & withEnds) !== 0) +
    i32((get(lying, track - 1) & bare) !== 0) +
    i32((get(lying, track + 1) & bare) !== 0);
  return CROSSING_WORTH * popcnt(matches) - LIFT_COST * (popcnt(athwart & ~matches) + alongside);
}

function clearWay(word: Word, spot: Spot): void {
  const track = trackOf(spot);
  const origin = spot - bitOf(spot);
  const span = run(word.length) << bitOf(spot);
  const withEnds = (span << 1) | (span >> 1);
  const matches = matchesAt(word, track, bitOf(spot));
  // To lift one word can lift a crossing one too, and so lay bare another cell.
  for (;;) {
    const overlapping = get(lying, track) & withEnds;
    const clashing = get(passing, track) & withEnds & ~matches;
    const bare = span & ~get(passing, track);
    const before = (get(lying, track - 1) | get(passing, track - 1)) & bare;
    const after = (get(lying, track + 1) | get(passing, track + 1)) & bare;
    if (overlapping !== 0) evict(ownerOf(origin + ctz(overlapping)));
    else if (clashing !== 0) evictAt(origin + ctz(clashing));
    else if (before !== 0) evictAt(origin - LINES + ctz(before));
    else if (after !== 0) evictAt(origin + LINES + ctz(after));
    else return;
  }
}
