import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MongoClient } from "mongodb";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

const THRIFTY = [
  "--wiredTigerCacheSizeGB=1",
  "--quiet",
  "--setParameter=diagnosticDataCollectionEnabled=false",
];

/** A real mongod on loopback, with a folder of its own. */
export async function startMongod(flags: string[] = []) {
  const folder = mkdtempSync(join(tmpdir(), "pitstop-mongod-"));
  const port = await freePort();
  const host = `127.0.0.1:${port}`;
  let running: { child: ChildProcess; exited: Promise<unknown> };

  async function command(body: object) {
    const client = new MongoClient(`mongodb://${host}/?directConnection=true`);
    return client
      .db("admin")
      .command(body)
      .finally(() => client.close());
  }

  async function start() {
    const place = ["--dbpath", folder, "--bind_ip", "127.0.0.1", "--port", String(port), "--nounixsocket"];
    const child = spawn("mongod", [...place, ...THRIFTY, ...flags], { stdio: "ignore" });
    running = { child, exited: once(child, "exit") };
    await command({ ping: 1 });
  }

  async function kill() {
    running.child.kill("SIGKILL");
    await running.exited;
  }

  await start();
  return {
    host,
    command,
    start,
    kill,
    signal: (name: NodeJS.Signals) => running.child.kill(name),
    async remove() {
      await kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function startReplicaSet(size = 1) {
  const nodes: Awaited<ReturnType<typeof startMongod>>[] = [];
  while (nodes.length < size) nodes.push(await startMongod(["--replSet", "rs0"]));
  const members = nodes.map(({ host }, _id) => ({ _id, host }));
  await nodes[0]?.command({
    replSetInitiate: {
      _id: "rs0",
      members,
      settings: { electionTimeoutMillis: 4000, heartbeatIntervalMillis: 500 },
    },
  });

  /** Waits until one node takes writes and all the others follow it. */
  async function primary() {
    for (let tries = 0; tries < 300; tries++) {
      const states = await Promise.all(nodes.map((node) => node.command({ hello: 1 })));
      const at = states.findIndex(({ isWritablePrimary }) => isWritablePrimary);
      if (at !== -1 && states.filter(({ secondary }) => secondary).length === size - 1) return nodes[at];
      await sleep(200);
    }
    throw new Error("The replica set elected no primary.");
  }

  await primary();
  return {
    nodes,
    primary,
    url: `mongodb://${nodes.map(({ host }) => host).join(",")}`,
    remove: () => Promise.all(nodes.map((node) => node.remove())),
  };
}
