import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import { analyse } from "chardet";
import iconv from "iconv-lite";
import type { EncodingChoice } from "../contract.ts";
import { Unreadable } from "./grid.ts";
import { LEGACY_ENCODINGS, usualEncodingFor, WESTERN } from "./legacy-encodings.ts";

const ANALYSED_BYTES = 64 * 1024;
/** What chardet gives to bytes that are merely valid in an encoding. */
const NO_EVIDENCE = 10;
const SAMPLE = { lines: 200, cells: 4, characters: 24 };
const NOT_ASCII = /\P{ASCII}/gu;
const UTF8_BOM = "efbbbf";

/** chardet names the ISO encoding whenever the bytes fit it, but spreadsheets are saved in its Windows relative. */
const WINDOWS_RELATIVES: Record<string, string> = {
  "iso-8859-1": WESTERN,
  "iso-8859-2": "windows-1250",
  "iso-8859-7": "windows-1253",
  "iso-8859-8": "windows-1255",
  "iso-8859-9": "windows-1254",
};

export interface EncodingHints {
  /** Overrules the guess. */
  encoding?: string;
  /** The sender's, as a tag such as `pl-PL`. */
  language?: string;
}

export interface Decoded {
  text: string;
  encoding: string;
  encodingGuessed: boolean;
}

/** The encoding that a BOM names, or the zero byte of a Latin letter. */
function markedEncoding(bytes: Buffer): string | undefined {
  if (["fffe", "feff"].includes(bytes.toString("hex", 0, 2)) || bytes.subarray(0, 2).includes(0))
    return "utf-16";
  return bytes.toString("hex", 0, 3) === UTF8_BOM && isUtf8(bytes) ? "utf-8" : undefined;
}

function fits(bytes: Buffer, encoding: string): boolean {
  return encoding === "utf-8" ? isUtf8(bytes) : !iconv.decode(bytes, encoding).includes("\ufffd");
}

/** Every encoding to offer, the likeliest first. */
function ranked(bytes: Buffer, language?: string): string[] {
  const start = bytes.subarray(0, ANALYSED_BYTES);
  const matches = analyse(start).map(({ name, confidence }) => ({
    encoding: WINDOWS_RELATIVES[name.toLowerCase()] ?? name.toLowerCase(),
    confidence,
  }));
  const offered = [...LEGACY_ENCODINGS.keys()];
  matches.sort(
    (one, other) =>
      other.confidence - one.confidence || offered.indexOf(one.encoding) - offered.indexOf(other.encoding),
  );
  const [best] = matches;
  // On a list of names chardet tells scripts apart, but not one Latin encoding from another: Citroën looks Baltic.
  const script = best && best.confidence > NO_EVIDENCE && !LEGACY_ENCODINGS.get(best.encoding)?.isLatin;
  // It also takes a lone è for a Russian word.
  const hasForeignWord = /\P{ASCII}{4}/u.test(start.toString("latin1"));
  const usual = usualEncodingFor(language);
  const order = [
    ...(usual === WESTERN ? [] : [usual]),
    ...(script && hasForeignWord ? [best.encoding] : []),
    WESTERN,
    ...matches.map(({ encoding }) => encoding),
    ...offered,
  ];
  return [...new Set(order)].filter((encoding) => LEGACY_ENCODINGS.has(encoding));
}

export function decode(bytes: Buffer, { encoding: given, language }: EncodingHints): Decoded {
  const marked = markedEncoding(bytes);
  if (!marked && given && !fits(bytes, given)) throw new Unreadable("sheets/wrong-encoding");
  const known = marked ?? given ?? (isUtf8(bytes) ? "utf-8" : undefined);
  const encoding = known ?? ranked(bytes, language).find((each) => fits(bytes, each)) ?? WESTERN;
  const text = iconv.decode(bytes, encoding);
  if (text.includes("\0")) throw new Unreadable("sheets/unsupported");
  return { text, encoding, encodingGuessed: !known };
}

/** The first cells that each show a letter beyond ASCII which none before them has. */
function sampleOf(text: string): string[] {
  const seen = new Set<string>();
  const sample: string[] = [];
  for (const cell of text.split("\n", SAMPLE.lines).flatMap((line) => line.split(/[,;\t|"]/, 256))) {
    const shown = cell
      .slice(Math.max(0, cell.search(NOT_ASCII) - SAMPLE.characters + 4))
      .trim()
      .slice(0, SAMPLE.characters)
      .toWellFormed();
    const before = seen.size;
    for (const letter of shown.match(NOT_ASCII) ?? []) seen.add(letter);
    if (seen.size > before && sample.push(shown) === SAMPLE.cells) break;
  }
  return sample;
}

/** The different ways to read a file that is not Unicode. They start with the usual one for the language, and the one in use. */
export function encodingChoices(
  bytes: Buffer,
  { encoding: used, language }: EncodingHints & { encoding: string },
  firstDataRow: number,
): EncodingChoice[] | undefined {
  if (markedEncoding(bytes) || isUtf8(bytes) || used.startsWith("utf-")) return undefined;
  // Latin-1 keeps every byte as it is. The header goes last, so that a sample starts with names.
  const lines = bytes.toString("latin1").split(/\r\n?|\n/);
  const telling = [...lines.slice(firstDataRow - 1), ...lines.slice(0, firstDataRow - 1)].filter(
    (line) => line.search(NOT_ASCII) >= 0,
  );
  const part = Buffer.from(telling.join("\n"), "latin1");
  const usual = usualEncodingFor(language);
  const readings = new Set<string>();
  const choices: EncodingChoice[] = [];
  for (const encoding of new Set([used, usual, ...ranked(bytes, language)])) {
    const text = iconv.decode(part, encoding);
    const reading = hash("sha256", text);
    if (encoding !== used && (text.includes("\ufffd") || readings.has(reading))) continue;
    readings.add(reading);
    const label = LEGACY_ENCODINGS.get(encoding)?.label ?? encoding;
    const choice = { encoding, label, sample: sampleOf(text), isUsed: encoding === used };
    if (encoding === usual) choices.unshift(choice);
    else choices.push(choice);
  }
  return choices;
}

function standardName(label: string): string | undefined {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}

/** The name of the encoding that a label of the Encoding Standard, or a code page's number, stands for. */
export function encodingNamed(label: string): string {
  const codePage = /^(?:cp|ibm|win|windows)[-_ ]?(\d+)$/i.exec(label)?.[1];
  const name =
    standardName(label) ??
    standardName(label.replaceAll("_", "-")) ??
    (codePage && (standardName(`windows-${codePage}`) ?? `cp${codePage}`));
  if (!name || !iconv.encodingExists(name)) throw new Unreadable("sheets/unknown-encoding");
  return name;
}
