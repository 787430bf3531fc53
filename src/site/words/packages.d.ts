declare module "unicode-confusables" {
  /** Replaces each character with the one that Unicode's table of confusables (UTS #39) gives for it. */
  export function rectifyConfusion(text: string): string;
}

declare module "naughty-words" {
  /** The List of Dirty, Naughty, Obscene, and Otherwise Bad Words, by language. */
  const lists: Record<"en" | "de" | "es" | "fr" | "pt", string[]>;
  export default lists;
}
