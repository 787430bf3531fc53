// Which of a provider's claims a username is made from. Strangers see it, so it must not give the family name away.
import { fold } from "#kernel/text.ts";
import { type NameParts, splitName } from "../../accounts/rules/name-parts.ts";

export interface NameClaims {
  preferred_username?: string;
  nickname?: string;
  name?: string;
  given_name?: string;
  family_name?: string;
  email?: string;
}

/** In the order that leaves no doubt which part is which. */
function familyFirst({ given, family }: NameParts): string {
  return given ? `${family.join(" ")}, ${given}` : "";
}

/** A handle may spell Müller or Иванова in ways that no comparison finds, so only plain letters can clear it. */
function isFreeOf(handle: string, name: string, { given, family }: NameParts): boolean {
  const others = (name.match(/[\p{L}\p{M}]+/gu) ?? []).filter((word) => word !== given);
  const isAbsent = (word: string): boolean => /^[a-z]+$/i.test(word) && !fold(handle).includes(fold(word));
  return /^\p{L}{2,}$/u.test(handle) && [...others, ...family].every(isAbsent);
}

/** What to give `usernameStem`. It is empty where nothing is safe to show, as when all that is known is `alee`. */
export function usernameSource(claims: NameClaims): string {
  const { preferred_username, nickname, email, given_name, family_name = "" } = claims;
  // Microsoft's preferred_username is an address, and other providers put one in place of a missing name.
  const local = (text = ""): string => text.replace(/@.*/, "");
  const handles = [preferred_username, nickname, email].map(local);
  const called = local(family_name ? (given_name ?? claims.name) : (claims.name ?? given_name));
  const name = `${called} ${family_name}`.trim();

  const parts = splitName(name, family_name);
  if (parts.given && parts.family.length > 0) {
    const chosen = local(preferred_username ?? nickname);
    return isFreeOf(chosen, name, parts) ? chosen : familyFirst(parts);
  }
  if (family_name) return "";
  // In lee.a, the initial may as well be the given name's.
  const spelled = handles
    .map((handle) => splitName(handle))
    .find(({ family: [word = ""] }) => word.length > 1);
  if (spelled) return familyFirst(spelled);
  const isHandle = handles.includes(name) || /^\p{Ll}/u.test(name);
  return isHandle ? "" : name;
}
