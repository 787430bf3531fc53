// What else a typed answer may stand for: the same without its article, in the singular, or as a number.
import { baseLanguage } from "./messages.ts";
import { fold, textKey } from "./text.ts";

type Ending = [plural: RegExp, singular: string];

/** In English, German, Spanish, French and Portuguese, since a host's list may be in another language than the party. */
const ARTICLE =
  /^(?:(?:de )?l['’]|(?:an?|the|some|my|your|de[rnm]|die|das|ein(?:e[nmr]?)?|el|l[ao]s|un[ao]s|(?:de )?la|les?|un[ae]?|des|du|os?|as|uma?|uns|umas) )(?=.*[\p{L}\p{N}])/u;

const ENGLISH_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Those that do no harm in any of the five, the likeliest first. */
const ENDINGS: Ending[] = [
  [/([^s])s$/, "$1"],
  [/(.[sxzo]|[cs]h)es$/, "$1"],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/ves$/, "fe"],
  [/zzes$/, "z"],
  [/mice$/, "mouse"],
  [/geese$/, "goose"],
  [/teeth$/, "tooth"],
  [/feet$/, "foot"],
  [/children$/, "child"],
  [/people$/, "person"],
  [/^oxen$/, "ox"],
  [/^dice$/, "die"],
  [/men$/, "man"],
  [/(cact|fung|octop|hippopotam)i$/, "$1us"],
  // Bananen, Kartoffeln, limones, lápices, chevaux, gâteaux, limões, animais, nuvens.
  [/(...e[lr]?)n$/, "$1"],
  [/(...[lnrd])es$/, "$1"],
  [/ces$/, "z"],
  [/aux$/, "al"],
  [/([aeo]u)x$/, "$1"],
  [/[oa]es$/, "ao"],
  [/ais$/, "al"],
  [/(...e)ns$/, "$1m"],
];

/** What holds in one language alone: "Hunde" is "Hund", but "cape" is not "cap". All of it is without accents. */
interface Grammar {
  /** From 0 to 12. */
  numbers: string;
  endings: Ending[];
  /** Words that only look like the plural of another. */
  singulars: string[];
  /** How it is typed on a keyboard that lacks its letters. */
  respell?(text: string): string;
}

const GRAMMARS: Record<string, Grammar> = {
  de: {
    numbers: "null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf",
    endings: [
      [/(...)e[nr]?$/, "$1"],
      [/eier$/, "ei"],
      [/innen$/, "in"],
      [/sse$/, "s"],
    ],
    singulars: ["eis", "reise", "kuchen", "schale", "bauer", "burger"],
    respell: (text) => text.replace(/([ao]|[^aeq]u|^u)e/g, "$1"),
  },
  es: {
    numbers: "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce",
    endings: [[/(..[lnrdjy])es$/, "$1"]],
    singulars: [],
  },
  fr: {
    numbers: "zero un deux trois quatre cinq six sept huit neuf dix onze douze",
    endings: [[/^yeux$/, "oeil"]],
    singulars: ["mais", "cours"],
  },
  pt: {
    numbers: "zero um dois tres quatro cinco seis sete oito nove dez onze doze",
    endings: [
      [/(..r)es$/, "$1"],
      [/([eou])is$/, "$1l"],
      [/is$/, "il"],
      [/ns$/, "m"],
    ],
    singulars: [],
  },
};

/** In a longer answer only the last word is put in the singular, since the ways to do it multiply. */
const MOST_WORDS = 3;

function singularsOf(word: string, grammar?: Grammar): string[] {
  if (word.length < 3 || grammar?.singulars.includes(word)) return [];
  return [...ENDINGS, ...(grammar?.endings ?? [])].flatMap(([plural, singular]) =>
    plural.test(word) ? word.replace(plural, singular) : [],
  );
}

/** "pommes de terre" has its plural at the front, and "osos polares" in both words. */
function readingsOf(text: string, grammar?: Grammar): string[] {
  const [key, words] = [textKey(text), text.split(/[ -]/)];
  const isPhrase = grammar && words.length > 1 && words.length <= MOST_WORDS;
  const phrases = (isPhrase ? words : []).reduce(
    (starts, word) =>
      starts.flatMap((start) =>
        [word, ...new Set(singularsOf(word, grammar))].map((each) => `${start} ${each}`),
      ),
    [""],
  );
  return [key, ...singularsOf(key, grammar), ...(isPhrase ? phrases.map(textKey) : [])];
}

/**
 * First its `textKey`, without an article and with a number in digits. Then what that may be the plural or another
 * spelling of, the likeliest first. Most of those are no words, so look for them among texts that are known.
 */
export function formsOf(text: string, language = ""): [key: string, ...others: string[]] {
  const grammar = GRAMMARS[baseLanguage(language)];
  const bare = fold(text).replace(ARTICLE, "");
  const key = textKey(bare);
  const number = Math.max(ENGLISH_NUMBERS.indexOf(key), grammar?.numbers.split(" ").indexOf(key) ?? -1);
  if (number >= 0) return [String(number)];
  const spellings = new Set([bare, grammar?.respell?.(bare) ?? bare]);
  const others = new Set([...spellings].flatMap((each) => readingsOf(each, grammar)));
  others.delete(key);
  return [key, ...others];
}
