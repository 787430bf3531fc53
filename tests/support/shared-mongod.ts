import { startReplicaSet } from "./mongod.ts";

/** One replica set for a whole run. The test workers inherit its address. */
export default async function setUp() {
  const set = await startReplicaSet();
  process.env.TEST_MONGODB = set.url;
  return set.remove;
}
