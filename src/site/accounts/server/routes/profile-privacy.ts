// Who sees what of another person's profile. It works on finished replies, so that it holds for every route of every game.
import { type Api, type Caller, hasRole } from "#platform/public/http.ts";

/** Only a profile has this field. No text that a user typed can pass for it, since JSON escapes its quotes. */
const MARK = "lastLoginDate";

function conceal(value: unknown, viewer: Caller | undefined): void {
  if (typeof value !== "object" || value === null) return;
  // A profile with an `email` is the viewer's own, in the reply to signing in.
  if (MARK in value && "id" in value && !("email" in value) && value.id !== viewer?.id)
    Object.assign(value, { [MARK]: undefined }, viewer?.guest !== false && { name: "" });
  else for (const inner of Object.values(value)) conceal(inner, viewer);
}

/** Real names are for members, and the time of the last login is for staff. */
export function concealProfiles(api: Api): void {
  api.addHook("onSend", ({ caller }, reply, payload, done) => {
    const hasProfiles = typeof payload === "string" && payload.includes(`"${MARK}":`);
    if (!hasProfiles || (caller && hasRole(caller, "moderator"))) return done(null, payload);
    if (!String(reply.getHeader("content-type")).includes("json")) return done(null, payload);
    const body: unknown = JSON.parse(payload);
    conceal(body, caller);
    done(null, JSON.stringify(body));
  });
}
