// What a page shows in another language: text that was left out of the catalogues, and text that does not fit.
import { readCatalogue, TRANSLATED } from "../../scripts/languages/catalogues.ts";

/** Runs in the page. Gives the words that begin on one line and end on the next, other than those of users' markup. */
export function findBrokenWords() {
  const isSeen = (element) =>
    !element || (element.checkVisibility() && element.offsetWidth !== 1 && isSeen(element.parentElement));
  const [walker, range, broken] = [
    document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT),
    new Range(),
    [],
  ];
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    if (element.closest("code, pre") || data.includes("<") || !isSeen(element)) continue;
    for (const { 0: word, index } of data.matchAll(/\p{L}{4,}/gu)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 1);
      if (lines.at(-1)?.top > lines[0]?.top + 4) broken.push(word);
    }
  }
  return broken;
}

/** Runs in the page. Gives its untranslated texts, and the translated ones that are cut off or lie on one another. */
function readTexts() {
  const isTranslated = (text) => /[åéîöüýø]/.test(text);
  const isShown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const skipped = "script, style, noscript, code, kbd, textarea, [translate=no], [lang]:not(html)";
  const [plain, boxes, unfit] = [[], [], []];

  function isCutOff(box, element) {
    if (element === document.body) return false;
    const { overflowX, textOverflow } = getComputedStyle(element);
    // What scrolls can be read, and so can a name that ends in an ellipsis on purpose.
    if (/auto|scroll/.test(overflowX) || textOverflow === "ellipsis") return false;
    const { left, right, width } = element.getBoundingClientRect();
    if (overflowX === "visible") return isCutOff(box, element.parentElement);
    return (
      width > 1 && box.right > left && box.left < right && (box.left < left - 2 || box.right > right + 2)
    );
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    if (element.closest(skipped) || !data.trim() || !isShown(element.closest("select") ?? element)) continue;
    if (!isTranslated(data)) plain.push(data.trim());
    else {
      const range = new Range();
      range.selectNodeContents(walker.currentNode);
      for (const box of range.getClientRects()) {
        const middle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (isCutOff(box, element)) unfit.push(`cut off: ${data}`);
        else if (middle && !element.closest("header, [aria-hidden=true]") && element.clientWidth !== 1)
          boxes.push({ box, data, element, isOnTop: element.contains(middle) });
      }
    }
  }
  for (const element of document.querySelectorAll("body [aria-label], [alt], [placeholder], body [title]"))
    for (const name of ["aria-label", "alt", "placeholder", "title"]) {
      const text = element.getAttribute(name);
      if (text && !isTranslated(text) && !element.closest("[translate=no], [aria-hidden=true]"))
        plain.push(text);
    }

  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  for (const [at, one] of boxes.entries())
    for (const other of boxes.slice(at + 1)) {
      const [a, b] = [one.box, other.box];
      const overlaps =
        shared(a, b, "left", "right") > 4 && shared(a, b, "top", "bottom") > Math.max(a.height, b.height) / 2;
      if (overlaps && one.element !== other.element && one.isOnTop && other.isOnTop)
        unfit.push(`overlap: ${one.data} / ${other.data}`);
    }
  return { plain, unfit };
}

const wordsOf = (text) =>
  text
    .toLowerCase()
    .replace(/http\S+|x{5}/g, "")
    .match(/[a-z]{3,}/g) ?? [];

/** What `Intl` says, for which the pseudo-language is English. */
const INTL_WORDS = [
  ...Intl.supportedValuesOf("timeZone"),
  ...["long", "short"].flatMap((style) =>
    Array.from({ length: 365 }, (_, day) =>
      new Date(2026, 0, day).toLocaleDateString("en", { weekday: style, month: style }),
    ),
  ),
];

/**
 * Gives a function that lists an open page's faults. A text with no accent may be what users wrote, if all its words
 * are in what is `stored`, but never a message as it stands in the source.
 */
export async function checkTranslations(stored) {
  const catalogue = await readCatalogue(TRANSLATED[0]);
  const known = new Set(wordsOf(`${stored} ${INTL_WORDS}`));
  const isLeftOut = (text) =>
    (Object.hasOwn(catalogue, text) && text.includes(" ")) || wordsOf(text).some((word) => !known.has(word));
  return async (page) => {
    const { plain, unfit } = await page.evaluate(readTexts);
    return [...new Set([...plain.filter(isLeftOut).map((text) => `left out: ${text}`), ...unfit])];
  };
}
