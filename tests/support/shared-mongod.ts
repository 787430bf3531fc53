import { startReplicaSet } from "./mongod.ts";

/** One replica set for a whole run. The test workers inherit its address. */
export default async function setUp() {
  const set = await startReplicaSet();
  // So that what a killed server had locked is free again soon.
  await set.nodes[0].command({ setParameter: 1, transactionLifetimeLimitSeconds: 10 });
  process.env.TEST_MONGODB = set.url;
  return set.remove;
}
