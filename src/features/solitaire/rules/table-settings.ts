export const BACKS = ["classic", "chequered", "crimson", "sunset"] as const;
export const CLOTHS = ["green", "blue", "burgundy", "slate"] as const;

/** How a player likes the table. None of it changes the rules. */
export interface TableSettings {
  sound: boolean;
  /** Safe cards go to the stacks by themselves. */
  autoPlay: boolean;
  /** One tap plays a card to its best place. */
  oneTap: boolean;
  back: (typeof BACKS)[number];
  cloth: (typeof CLOTHS)[number];
  fourColours: boolean;
  largeFaces: boolean;
  leftHanded: boolean;
}

export const USUAL_SETTINGS: TableSettings = {
  sound: true,
  autoPlay: false,
  oneTap: true,
  back: "classic",
  cloth: "green",
  fourColours: false,
  largeFaces: false,
  leftHanded: false,
};
