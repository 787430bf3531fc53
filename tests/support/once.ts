import { test } from "vitest";

/** A slow test whose result cannot depend on the database. It runs on SQLite alone. */
export const testOnce = test.skipIf(process.env.TEST_STORE);

/** A slow test that asks nothing of MongoDB that others do not. Only `npm run test:release` repeats it there. */
export const testOnSqliteFirst = test.skipIf(process.env.TEST_STORE && !process.env.ALL_ON_MONGODB);
