import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { language, line, paragraphs } from "#platform/public/contract.ts";
import { isTimeZone } from "#platform/public/server.ts";
import { KINDS } from "../legal/rules/kinds.ts";
import { readColour } from "./rules/accent.ts";
import { LIMITS, ZONE_SOURCES } from "./rules/identity.ts";

export const identity = z
  .object({
    name: z.string(),
    tagline: z.string(),
    logo: z.string().nullable().describe("The address of the picture"),
    accent: z.string().describe("A colour, as #rrggbb"),
    announcement: z.string(),
    private: z.boolean().describe("Whether it is for members only"),
    listed: z.boolean().describe("Whether search engines may list it, unless it is private"),
    timeZone: z.string().describe("Its days end at midnight there"),
    language: z.string().describe("For a visitor whose browser asks for none of its languages"),
    timeZoneSource: z.enum(ZONE_SOURCES).describe("Who chose the zone. With `setting`, TIME_ZONE fixes it"),
    legalNotices: z
      .array(z.enum(KINDS))
      .optional()
      .describe("Those that GET /api/site/legal/{kind} has a text for"),
  })
  .meta({ id: "Site" });
export type SiteView = z.output<typeof identity>;

export const identityEdit = z
  .object({
    name: line().min(1, msg("Give the site a name.")).max(LIMITS.name),
    tagline: line().max(LIMITS.tagline).nullable(),
    logo: line().max(200).nullable().describe("The id or the url from POST /api/images. Null removes it"),
    accent: z
      .string()
      .overwrite((typed) => readColour(typed) ?? typed)
      .regex(/^#[\da-f]{6}$/, msg("Give the colour in hexadecimal, such as #0b7a5c.")),
    announcement: paragraphs().max(LIMITS.announcement).nullable(),
    private: z.boolean(),
    listed: z.boolean(),
    language,
    timeZone: line().max(100).refine(isTimeZone, msg("Give a time zone such as Europe/Berlin.")),
  })
  .partial();
export type IdentityEdit = z.output<typeof identityEdit>;

export const iconParams = z.object({ kind: z.enum(["tab", "apple", "192", "512", "maskable"]) });
export type IconKind = z.output<typeof iconParams>["kind"];

export const manifest = z.object({
  name: z.string(),
  short_name: z.string(),
  description: z.string(),
  start_url: z.string(),
  display: z.string(),
  theme_color: z.string(),
  background_color: z.string(),
  icons: z.array(z.object({ src: z.string(), sizes: z.string(), type: z.string(), purpose: z.string() })),
});
export type Manifest = z.output<typeof manifest>;
