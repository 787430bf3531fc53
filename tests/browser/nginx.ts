import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { findNginx } from "../../scripts/programs.mjs";

/** Runs `work` while nginx serves these server blocks. They may use `cert.pem` and `key.pem` in the folder. */
export async function withNginx(folder, host, blocks, work) {
  const certify = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${host} -keyout key.pem -out cert.pem`;
  execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "ignore" });
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const config = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${scratch.join(" ")}\n${blocks} }`;
  writeFileSync(join(folder, "nginx.conf"), config);
  const nginx = spawn(findNginx(), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  const ended = once(nginx, "exit");
  try {
    // It writes this file once it listens.
    await expect.poll(() => existsSync(join(folder, "nginx.pid"))).toBe(true);
    await work();
  } finally {
    nginx.kill();
    await ended;
  }
}
