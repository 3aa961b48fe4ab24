/** The editor's page. It shows what the editor sends, and knows nothing of books itself. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { FindingGroup, Place } from "../protocol.ts";
import { BookPanel } from "./book-panel.tsx";
import { Connected, useConnection, useNewConnection } from "./connection.ts";
import { FilesPanel } from "./files-panel.tsx";
import { concernsIn, FindingsPanel } from "./findings-panel.tsx";
import { Header, Notices, Toast } from "./header.tsx";
import { useKeys } from "./keys.ts";
import { Leaves, Thumbnails } from "./leaves.tsx";
import { Spinner } from "./parts.tsx";
import { usePosition } from "./position.ts";
import { PuzzlePanel, type Selection } from "./puzzle-panel.tsx";
import { address, useAsked } from "./requests.ts";
import { type Tab, Tabs } from "./tabs.tsx";
import { type Look, Toolbar } from "./toolbar.tsx";

/** In milliseconds. The list reads the whole book, so the pages go first. */
const FINDINGS_DELAY = 700;

export function App(): JSX.Element {
  return (
    <Connected.Provider value={useNewConnection()}>
      <Editor />
      <Toast />
    </Connected.Provider>
  );
}

function Editor(): JSX.Element {
  const connection = useConnection();
  const { status } = connection;
  const { book, position } = usePosition(status?.version);
  const [tab, setTab] = useState<Tab>("book");
  const [selection, setSelection] = useState<Selection>();
  const [look, setLook] = useState<Look>({ zoom: 1, hasGuides: false });
  const [refusal, setRefusal] = useState<string>();
  const isSettled = status && !status.isDraft && connection.saving !== "saving";
  const findings = useAsked<FindingGroup[]>(
    address("findings"),
    isSettled ? status.version : undefined,
    FINDINGS_DELAY,
  ).answer;
  useKeys(position, connection);
  useEffect(() => setRefusal(undefined), [status?.undo?.id, status?.drift?.message]);
  useEffect(() => {
    if (book) document.title = `${book.title} · Puzzlepress`;
  }, [book?.title]);

  if (!status || !book) {
    return (
      <>
        <Notices />
        <p class="opening">
          <Spinner /> Opening the book…
        </p>
      </>
    );
  }

  const { spreads, current, turnTo, goTo, hold } = position;
  const select = (number: number, entry?: string): void => {
    setSelection({ number, entry });
    setTab("puzzle");
  };
  const onPuzzle = (number: number, entry?: string): void => {
    goTo({ puzzle: number });
    select(number, entry);
  };
  const onFigure = (number: number, isAnswer: boolean): void => {
    hold(number, isAnswer);
    select(number);
  };
  const onPlace = ({ puzzle, entry, pdf, page }: Place): void =>
    puzzle ? onPuzzle(puzzle, entry) : goTo({ pdf, page });
  const print = (): void => {
    setTab("files");
    setRefusal(undefined);
    connection.print().catch(({ message }) => setRefusal(message));
  };
  const leaves = { pdf: book.pdf, spreads, current, onTurn: turnTo };
  return (
    <>
      <Header title={book.title} status={status} onFiles={() => setTab("files")} onPrint={print} />
      <Notices />
      <div class="desk">
        <Thumbnails {...leaves} />
        <main>
          <Toolbar {...{ book, position, look, onPuzzle }} onLook={setLook} />
          {book.pdf.fault ? (
            <div class="empty">
              <h2>This edition cannot be printed</h2>
              <p>{book.pdf.fault}</p>
            </div>
          ) : (
            <Leaves
              {...leaves}
              {...look}
              isOnRight={position.isOnRight}
              jumps={position.jumps}
              selected={tab === "puzzle" ? selection?.number : undefined}
              onSelect={onFigure}
            />
          )}
          {look.hasGuides && (
            <p class="legend">
              <span class="guide trim" /> Trim, where the paper is cut <span class="guide margin" />{" "}
              Margins
            </p>
          )}
        </main>
        <Tabs tab={tab} concerns={concernsIn(findings)} onTab={setTab}>
          {tab === "puzzle" && <PuzzlePanel {...{ book, selection, onPuzzle, goTo }} />}
          {tab === "book" && <BookPanel book={book} onCover={() => goTo({ page: 0 })} />}
          {tab === "findings" && (
            <FindingsPanel
              groups={findings}
              isPrinted={status.files === "current"}
              onPlace={onPlace}
            />
          )}
          {tab === "files" && <FilesPanel status={status} refusal={refusal} />}
        </Tabs>
      </div>
    </>
  );
}
