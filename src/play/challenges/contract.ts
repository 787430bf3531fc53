import { z } from "zod";
import { date } from "#platform/public/contract.ts";

const challenge = z.object({
  key: z.string().describe("The same every day"),
  game: z.string(),
  title: z.string(),
  link: z.string().describe("The page where it is played"),
  goal: z.int(),
  reward: z.int(),
});
/** What a feature asks of its players each day. */
export type Challenge = z.output<typeof challenge>;

export const challengeView = challenge
  .extend({
    id: z.string().describe("This challenge on this day"),
    progress: z.int().describe("The caller's best of the day, up to the goal"),
    done: z.boolean(),
    claimed: z.boolean(),
    onShow: z
      .object({ id: z.string(), leftMs: z.int() })
      .optional()
      .describe("The game that did it, such as a race, while players are still watching how it ends"),
  })
  .meta({ id: "Challenge" });
export type ChallengeView = z.output<typeof challengeView>;

export const dayReply = z.object({ day: z.string(), endsAt: date, challenges: z.array(challengeView) });
export type ChallengeDay = z.output<typeof dayReply>;

export const claimReply = challengeView.extend({ money: z.int().describe("The caller's, with the reward") });

/** What the server sends to a user's sockets. */
export interface ChallengeNews {
  "challenge:claimed": z.output<typeof claimReply>;
}
