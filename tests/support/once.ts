// Which tests `npm test` leaves out, to stay quick. `npm run test:release` sets ALL_TESTS.
import { test } from "vitest";

const { TEST_STORE, ALL_TESTS } = process.env;

/** A slow test whose result cannot depend on the database. It runs on SQLite alone. */
export const testOnce = test.skipIf(TEST_STORE);

/** A slow test that asks nothing of MongoDB that others do not. It runs there before a release. */
export const testOnSqliteFirst = test.skipIf(TEST_STORE && !ALL_TESTS);

/** The long form of something that a quicker test covers at every commit. */
export const testForRelease = test.runIf(ALL_TESTS);
