/** For a value that the surrounding logic guarantees. A missing one is a bug, never bad input. */
export function must<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw new Error("A value that must exist is missing.");
  return value;
}
