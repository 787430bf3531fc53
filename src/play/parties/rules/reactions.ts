export const REACTIONS = ["clap", "laugh", "wow", "love", "fire", "think"] as const;
export type Reaction = (typeof REACTIONS)[number];

/** Any more are dropped. */
export const REACTION_RATES = {
  player: { times: 4, perSeconds: 3 },
  room: { times: 5, everyMs: 250 },
};
