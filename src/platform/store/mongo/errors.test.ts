import { expect, test } from "vitest";
import { StoreUnavailable } from "../errors.ts";
import { rethrowOutage } from "./errors.ts";

test("a socket that breaks under a write is an outage, and another plain error is not", () => {
  const failure = (code) => () => rethrowOutage(Object.assign(new Error(code), { code }));
  expect(failure("EPIPE")).toThrow(StoreUnavailable);
  expect(failure("ENOENT")).not.toThrow(StoreUnavailable);
});
