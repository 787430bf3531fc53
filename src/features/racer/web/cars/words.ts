import { msg } from "#kernel/messages.ts";
import type { Part } from "../../rules/cars.ts";
import type { HandlingKind } from "../../rules/driving/tuning.ts";

export const PART_WORDS: Record<Part, { name: string; gain: string }> = {
  engine: { name: msg("Engine"), gain: msg("Faster on straights") },
  wheels: { name: msg("Wheels"), gain: msg("Faster in corners") },
  turbo: { name: msg("Turbo"), gain: msg("Faster out of corners") },
};

export const HANDLING_WORDS: Record<HandlingKind, { name: string; feel: string }> = {
  grip: {
    name: msg("handling|Grip"),
    feel: msg("It turns in at once and holds the road. It is light, and a little slower flat out."),
  },
  drift: {
    name: msg("handling|Drift"),
    feel: msg("Its tail steps out easily. A slide keeps its speed, and ends in a strong push."),
  },
  heavy: {
    name: msg("handling|Heavy"),
    feel: msg("It is the fastest flat out, and shrugs off grass and contact. Brake and turn early."),
  },
};
