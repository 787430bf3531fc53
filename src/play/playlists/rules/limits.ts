export const LIMITS = { saved: 50, name: 40 };

export const PRESET_MINUTES = [15, 30, 60] as const;
export const AUDIENCES = ["colleagues", "class", "gamers"] as const;
export type Audience = (typeof AUDIENCES)[number];
