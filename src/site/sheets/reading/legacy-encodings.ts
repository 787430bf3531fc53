import { msg } from "#kernel/messages.ts";

interface LegacyEncoding {
  label: string;
  isLatin?: true;
  /** Windows saves these in it: languages, or a language with its script. */
  languages?: string;
}

export const WESTERN = "windows-1252";

/** Those that a preview offers for a file that is not Unicode. Of two that are equally likely, the earlier comes first. */
export const LEGACY_ENCODINGS = new Map<string, LegacyEncoding>([
  [WESTERN, { label: msg("Western European"), isLatin: true }],
  [
    "windows-1250",
    { label: msg("Central European"), isLatin: true, languages: "bs cs hr hu pl ro sk sl sq sr-Latn" },
  ],
  ["windows-1251", { label: msg("Cyrillic"), languages: "be bg kk ky mk mn ru sr-Cyrl tg tt uk" }],
  ["gb18030", { label: msg("Simplified Chinese"), languages: "zh-Hans" }],
  ["big5", { label: msg("Traditional Chinese"), languages: "zh-Hant" }],
  ["shift_jis", { label: msg("Japanese"), languages: "ja" }],
  ["euc-kr", { label: msg("Korean"), languages: "ko" }],
  ["windows-1253", { label: msg("Greek"), languages: "el" }],
  ["windows-1254", { label: msg("Turkish"), isLatin: true, languages: "az tr uz" }],
  ["windows-1255", { label: msg("Hebrew"), languages: "he yi" }],
  ["windows-1256", { label: msg("Arabic"), languages: "ar fa ur" }],
  ["windows-1257", { label: msg("Baltic"), isLatin: true, languages: "et lt lv" }],
  ["windows-1258", { label: msg("Vietnamese"), isLatin: true, languages: "vi" }],
  ["windows-874", { label: msg("Thai"), languages: "th" }],
  ["macintosh", { label: msg("Western European, Mac"), isLatin: true }],
  ["cp850", { label: msg("Western European, DOS"), isLatin: true }],
  ["iso-8859-2", { label: msg("Central European, ISO"), isLatin: true }],
  ["koi8-r", { label: msg("Cyrillic, KOI8") }],
  ["ibm866", { label: msg("Cyrillic, DOS") }],
  ["euc-jp", { label: msg("Japanese, EUC") }],
]);

function namesOf(tag: string): string[] {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return [language, `${language}-${script}`];
  } catch {
    return [];
  }
}

export function usualEncodingFor(tag = "en"): string {
  const names = namesOf(tag);
  for (const [encoding, { languages }] of LEGACY_ENCODINGS)
    if (languages?.split(" ").some((name) => names.includes(name))) return encoding;
  return WESTERN;
}
