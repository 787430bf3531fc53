// A notice is plain text. Blank lines part its paragraphs, "# " begins a heading, and addresses become links.

export interface Span {
  text: string;
  href?: string;
}

export interface Block {
  isHeading: boolean;
  spans: Span[];
}

const LINK =
  /(https?:\/\/[^\s<>"]+|\bwww\.[^\s<>"]+|[\p{L}\d][\p{L}\d._+-]{0,63}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,8})/iu;
const ENDS_A_SENTENCE = ".,;:!?'’”»]";

/** Without the full stop or the bracket that belongs to the sentence around it. */
function addressIn(found: string): string {
  const isOutside = (last: string): boolean =>
    ENDS_A_SENTENCE.includes(last) || (last === ")" && !found.includes("("));
  let end = found.length;
  while (end > 0 && isOutside(found.charAt(end - 1))) end--;
  return found.slice(0, end);
}

function hrefOf(address: string): string {
  if (/^https?:/i.test(address)) return address;
  return /^www\./i.test(address) ? `https://${address}` : `mailto:${address}`;
}

function spansOf(paragraph: string): Span[] {
  return paragraph
    .split(LINK)
    .flatMap((piece, at): Span[] => {
      if (at % 2 === 0) return [{ text: piece }];
      const text = addressIn(piece);
      return [{ text, href: hrefOf(text) }, { text: piece.slice(text.length) }];
    })
    .filter(({ text }) => text);
}

export function blocksOf(text: string): Block[] {
  const blocks: { isHeading: boolean; lines: string[] }[] = [];
  let open: string[] | undefined;
  for (const line of text.split("\n").map((each) => each.trim())) {
    const heading = /^#+ +(.+)/.exec(line)?.[1];
    if (heading) blocks.push({ isHeading: true, lines: [heading] });
    if (heading || !line) open = undefined;
    else if (open) open.push(line);
    else {
      open = [line];
      blocks.push({ isHeading: false, lines: open });
    }
  }
  return blocks.map(({ isHeading, lines }) => ({ isHeading, spans: spansOf(lines.join("\n")) }));
}
