import { randomBytes } from "node:crypto";

/** 80 random bits, in characters that are safe in a path and in a composed key. */
export function newId(): string {
  return randomBytes(10).toString("hex");
}

/** A whole number that is not negative, as text that sorts as the number does. */
export function sortable(value: number, digits: number): string {
  return String(value).padStart(digits, "0");
}
