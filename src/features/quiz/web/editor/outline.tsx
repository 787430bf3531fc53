import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { t } from "#platform/public/ui.ts";
import { lacksOf } from "../../rules/questions.ts";
import { KIND_NAMES } from "../words.ts";
import { type Item, isBlank, savedForm } from "./draft.ts";
import classes from "./editor.module.css";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -1, ArrowRight: 1 };

interface OutlineProps {
  items: Item[];
  current: number;
  onOpen(at: number): void;
  onMove(from: number, to: number): void;
}

/** The list of questions. It is one stop for Tab. The arrow keys go through it, and with Alt they move a question. */
export function Outline({ items, current, onOpen, onMove }: OutlineProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const followsKeys = useRef(false);
  const [drag, setDrag] = useState<{ from: number; to: number }>();

  useEffect(() => {
    const [box, row] = [list.current, list.current?.children[current]];
    if (!box || !(row instanceof HTMLElement)) return;
    // Only the list scrolls, and not the page.
    box.scrollTo({
      top: Math.min(
        row.offsetTop,
        Math.max(box.scrollTop, row.offsetTop + row.offsetHeight - box.clientHeight),
      ),
      left: Math.min(
        row.offsetLeft,
        Math.max(box.scrollLeft, row.offsetLeft + row.offsetWidth - box.clientWidth),
      ),
    });
    if (followsKeys.current) row.querySelector("button")?.focus();
    followsKeys.current = false;
  }, [current]);

  function onKeyDown(event: KeyboardEvent): void {
    const to = current + (STEPS[event.key] ?? 0);
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    if (!(to in items)) return;
    followsKeys.current = true;
    if (event.altKey) onMove(current, to);
    else onOpen(to);
  }

  return (
    <ol ref={list} className={classes.outline} aria-label={t("Questions")}>
      {items.map(({ key, question }, at) => {
        const isUnfinished = !isBlank(question) && lacksOf(savedForm(question)).length > 0;
        return (
          <li
            key={key}
            draggable
            data-drop={
              drag?.to === at && drag.from !== at ? (drag.from < at ? "after" : "before") : undefined
            }
            onDragStart={({ dataTransfer }) => {
              dataTransfer.setData("application/x-question", key);
              dataTransfer.effectAllowed = "move";
              setDrag({ from: at, to: at });
            }}
            onDragOver={(event) => {
              if (!drag) return;
              event.preventDefault();
              if (drag.to !== at) setDrag({ ...drag, to: at });
            }}
            onDrop={(event) => {
              event.preventDefault();
              if (drag) onMove(drag.from, at);
            }}
            onDragEnd={() => setDrag(undefined)}
          >
            <button
              type="button"
              draggable
              tabIndex={at === current ? 0 : -1}
              aria-current={at === current}
              data-unfinished={isUnfinished}
              onClick={() => onOpen(at)}
              onKeyDown={onKeyDown}
            >
              <b>{at + 1}</b>
              <span>{question.text.trim() || t("New question")}</span>
              <small>{isUnfinished ? t("Unfinished") : t(KIND_NAMES[question.type])}</small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
