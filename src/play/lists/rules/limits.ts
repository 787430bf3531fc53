export const KINDS = ["words", "prompts", "categories"] as const;
export type Kind = (typeof KINDS)[number];

/** The `list` option's value for the list that a game ships with. */
export const BUILT_IN = "built-in";

export const LIMITS = {
  lists: 100,
  items: 500,
  title: 60,
  /** Characters of pasted text. In any script, they fit a request's body. */
  text: 20_000,
  /** Characters of one item. */
  item: { words: 40, prompts: 140, categories: 80 } satisfies Record<Kind, number>,
  /** Of what was left out, how much is named. */
  skipped: 50,
};
