// Moodle's texts are HTML or Markdown, and a quiz's are plain.
import { Parser } from "htmlparser2";

const BLOCKS = /^(p|div|br|li|tr|h[1-6]|pre|blockquote|hr)$/;
const UNSEEN = /^(script|style)$/;
/** Moodle's own format is plain text that may have HTML in it. "a<b" has none. */
const LIKE_HTML = /<\/[a-z]+\d?>|<(br|hr|p)\s?\/?>|<img\s|&(#\d+|#x[\da-f]+|[a-z]+);/i;

function fromHtml(html: string): string {
  let [text, isUnseen, isPreformatted] = ["", false, false];
  function onTag(name: string, isOpening: boolean): void {
    if (UNSEEN.test(name)) isUnseen = isOpening;
    if (name === "pre") isPreformatted = isOpening;
    if (BLOCKS.test(name)) text += "\n";
    if (name === "td" || name === "th") text += " ";
    // 10² must not become 102.
    if (name === "sup" && isOpening) text += "^";
  }
  new Parser({
    onopentagname: (name) => onTag(name, true),
    onclosetag: (name) => onTag(name, false),
    ontext(part) {
      if (!isUnseen) text += isPreformatted ? part : part.replace(/\s+/g, " ");
    },
  }).end(html);
  return text
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");
}

function fromMarkdown(markdown: string): string {
  return markdown
    .replace(/^ {0,3}(#{1,6} |> ?|```.*)/gm, "")
    .replace(/!?\[([^[\]\n]*)\]\([^()\n]*\)/g, "$1")
    .replace(/(?<![\w*])(\*{1,3}|_{1,3})([^\s*_](?:[^*_\n]*[^\s*_])?)\1(?![\w*])/g, "$2")
    .replace(/`([^`\n]+)`/g, "$1");
}

/** `format` is as Moodle names it. */
export function plainText(text: string, format: string): string {
  if (format.startsWith("plain")) return text.trim();
  const rest = format === "markdown" ? fromMarkdown(text) : text;
  if (format === "html") return fromHtml(rest);
  return LIKE_HTML.test(rest) ? fromHtml(rest.replaceAll("\n", "<br>")) : rest.trim();
}

export function hasPicture(markup: string): boolean {
  return /<img\s|!\[[^[\]\n]*\]\(/i.test(markup);
}
