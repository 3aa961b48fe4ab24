import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { BookView, ClueOffer, PuzzleView, TextView } from "../protocol.ts";
import { useAction } from "./action.ts";
import { BlockWord } from "./block-word.tsx";
import { useConnection } from "./connection.ts";
import { useField } from "./field.ts";
import { Button, Fault, FieldFault, faulty, Icon, Spinner, useSight } from "./parts.tsx";
import type { Target } from "./position.ts";
import { address, useAsked, useImage } from "./requests.ts";

/** A new object each time that it is chosen, which moves the focus there. */
export interface Selection {
  readonly number: number;
  readonly entry?: string;
}

interface Props {
  readonly book: BookView;
  readonly selection?: Selection;
  onPuzzle(number: number): void;
  goTo(target: Target): void;
}

export function PuzzlePanel({ book, selection, onPuzzle, goTo }: Props): JSX.Element {
  const url = selection && address("puzzle", { number: selection.number });
  const { answer: puzzle } = useAsked<PuzzleView>(url, useConnection().status?.version);
  const heading = useRef<HTMLHeadingElement>(null);
  const isShown = puzzle !== undefined && puzzle.number === selection?.number;
  useEffect(() => {
    if (!isShown) return;
    const field = document.getElementById(`text-${selection.entry}`);
    const target = field ?? heading.current;
    // Whoever steps through the puzzles by keyboard stays on that button.
    if (field || !document.activeElement?.closest(".heading")) target?.focus();
    target?.scrollIntoView({ block: "center" });
  }, [selection, isShown]);
  useEffect(() => {
    // The button that blocked a word has gone with its puzzle.
    if (document.activeElement === document.body) heading.current?.focus();
  }, [puzzle?.id]);

  if (!puzzle) {
    return (
      <div class="empty">
        <h2>Click a puzzle</h2>
        <p>
          You will see its answer here, and can replace it or change its title, its caption and its
          clues.
        </p>
        <button type="button" onClick={() => onPuzzle(1)}>
          Start with puzzle 1
        </button>
      </div>
    );
  }
  const { number, id, section, grade, verdict, texts, words } = puzzle;
  const { answerPage } = book.puzzles[number - 1] ?? {};
  const clues = texts.filter(({ answer }) => answer);
  const fields = (some: readonly TextView[]): JSX.Element[] =>
    some.map((text) => <TextField key={`${id} ${text.entry}`} id={id} text={text} />);
  return (
    <>
      <div class="heading">
        <h2 ref={heading} tabIndex={-1}>
          Puzzle {number}
        </h2>
        <Button
          icon="back"
          label="Previous puzzle"
          isOff={number === 1}
          onClick={() => onPuzzle(number - 1)}
        />
        <Button
          icon="forward"
          label="Next puzzle"
          isOff={number === book.puzzles.length}
          onClick={() => onPuzzle(number + 1)}
        />
      </div>
      <p class="quiet facts">
        {section} {grade && <span class={`grade ${grade}`}>{grade}</span>}{" "}
        <span class="code">{id}</span>
      </p>
      <p class={verdict.isProved ? "verdict" : "verdict grave"}>
        <Icon name={verdict.isProved ? "tick" : "warning"} />
        <span>
          <b>{verdict.isProved ? "Verified." : "Not verified."}</b> {verdict.text}
        </span>
      </p>
      <Answer puzzle={puzzle} />
      <Replace key={number} id={id}>
        {answerPage && (
          <button type="button" class="link" onClick={() => goTo({ page: answerPage })}>
            Answer on page {answerPage}
          </button>
        )}
      </Replace>
      {fields(texts.filter(({ answer }) => !answer))}
      {clues.length > 0 && <h3>Clues</h3>}
      {fields(clues)}
      {words.length > 0 && book.hasWords && <Words key={id} words={words} />}
    </>
  );
}

function Answer({ puzzle }: { readonly puzzle: PuzzleView }): JSX.Element | null {
  const image = useImage(puzzle.answer);
  return image ? (
    <img class="answer" src={image} alt={`The answer to puzzle ${puzzle.number}`} />
  ) : null;
}

function Replace({
  id,
  children,
}: {
  readonly id: string;
  readonly children?: JSX.Element | 0;
}): JSX.Element {
  const { isBusy, refusal, take } = useAction();
  return (
    <div class="field">
      <div class="actions">
        <button type="button" aria-disabled={isBusy} onClick={() => take({ type: "replace", id })}>
          {isBusy ? <Spinner /> : <Icon name="replace" />}
          {isBusy ? "Making a new one…" : "Replace this puzzle"}
        </button>
        {children}
      </div>
      <Fault id="replace" error={refusal} />
    </div>
  );
}

function TextField({ id, text }: { readonly id: string; readonly text: TextView }): JSX.Element {
  const { entry, answer, original } = text;
  const field = useField(text.text, (typed) => ({ type: "text", id, entry, ...typed }));
  const [opened, setOpened] = useState<"clues" | "block">();
  const name = `text-${entry}`;
  const toggle = (what: typeof opened, label: string, about: string): JSX.Element => (
    <button
      type="button"
      class="link"
      aria-label={`${label} ${about}`}
      aria-expanded={opened === what}
      onClick={() => setOpened(opened === what ? undefined : what)}
    >
      {label}
    </button>
  );
  const choose = (clue: string): void => {
    field.choose(clue);
    setOpened(undefined);
    document.getElementById(name)?.focus();
  };
  return (
    <div class={answer ? "field clue" : "field"}>
      <label for={name}>
        {answer ? entry : entry.replace(/^./, (initial) => initial.toUpperCase())}{" "}
        {answer && <span class="word">{answer}</span>}
      </label>
      {answer && text.text !== original && <span class="edited">edited</span>}
      <textarea {...faulty(name, field.error)} rows={1} value={field.shown} {...field.typing} />
      {answer && (
        <span class="tools">
          {toggle("clues", "Other clues", `for ${entry}`)}
          {toggle("block", "Block", answer)}
        </span>
      )}
      <FieldFault id={name} field={field} />
      {opened === "clues" && <Offers id={id} text={text} onChoose={choose} />}
      {opened === "block" && <BlockWord word={answer} />}
    </div>
  );
}

interface OffersProps {
  readonly id: string;
  readonly text: TextView;
  onChoose(clue: string): void;
}

function Offers({
  id,
  text: { entry, answer, text, original },
  onChoose,
}: OffersProps): JSX.Element {
  const { answer: offers, error } = useAsked<ClueOffer[]>(address("clues", { id, entry }), text);
  const list = useSight<HTMLUListElement>(offers !== undefined);
  const first = text === original ? [] : [{ text: original, caution: "The original" }];
  const all = offers ? [...first, ...offers.filter((offer) => offer.text !== original)] : [];
  const none = `The lexicon has no other clue for ${answer}. Type one of your own.`;
  return (
    <ul class="offers" ref={list} aria-label={`Other clues for ${answer}`}>
      {all.length === 0 && <li class="quiet">{offers ? none : (error ?? "Looking…")}</li>}
      {all.map((offer) => (
        <li>
          <button type="button" onClick={() => onChoose(offer.text)}>
            {offer.text} {offer.caution && <small>{offer.caution}</small>}
          </button>
        </li>
      ))}
    </ul>
  );
}

function Words({ words }: { readonly words: readonly string[] }): JSX.Element {
  const [chosen, setChosen] = useState<string>();
  return (
    <>
      <h3>Words</h3>
      <p class="quiet">Click one to block it.</p>
      <p class="words">
        {words.map((word) => (
          <button
            type="button"
            aria-expanded={word === chosen}
            onClick={() => setChosen(word === chosen ? undefined : word)}
          >
            {word}
          </button>
        ))}
      </p>
      {chosen && <BlockWord key={chosen} word={chosen} />}
    </>
  );
}
