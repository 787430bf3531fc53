import type { Api } from "../../../http/api.ts";
import type { Services } from "../../../services.ts";

/** Only a user has this field. */
const MARK = "dateRegistered";

/** A user with an `email` field is the caller's own, in the reply to signing in. */
function withoutName(_key: string, value: unknown): unknown {
  const isProfile = typeof value === "object" && value !== null && MARK in value && !("email" in value);
  return isProfile ? { ...value, name: "" } : value;
}

/**
 * Where not everyone may join, full names are for those who are logged in. It works on finished replies, so that it
 * holds for every route of every game.
 */
export function hideNamesFromOutsiders(api: Api, { settings, site }: Services): void {
  api.addHook("onSend", ({ caller }, reply, payload, done) => {
    if (settings.SIGNUP === "open" && !site.isPrivate) return done(null, payload);
    const mayShowNames =
      (!caller || caller.isPartyOnly) && typeof payload === "string" && payload.includes(`"${MARK}":`);
    const isJson = mayShowNames && String(reply.getHeader("content-type")).includes("json");
    done(null, isJson ? JSON.stringify(JSON.parse(payload, withoutName)) : payload);
  });
}
