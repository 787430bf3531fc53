import { test } from "vitest";

/** A slow test whose result cannot depend on the database. It runs on SQLite alone. */
export const testOnce = test.skipIf(process.env.TEST_STORE);
