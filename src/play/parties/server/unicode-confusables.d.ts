declare module "unicode-confusables" {
  /** Replaces each character with the one that Unicode's table of confusables (UTS #39) gives for it. */
  export function rectifyConfusion(text: string): string;
}
