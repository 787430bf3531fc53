// A site that listens on this machine alone can be opened to the local network while it runs.
import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import { createServer, type Server, type Socket } from "node:net";
import type { Network } from "./networks.ts";

/** One more address on which the HTTP server is reached. */
export interface Listener {
  /** Stops listening, and resolves once its connections have ended. */
  close(): Promise<void>;
  /** Drops its connections. */
  hangUp(except?: Socket): void;
}

/** Its connections go to the one HTTP server, which has the sockets and the orderly shutdown. */
export async function listenAlso(http: HttpServer, host: string, port: number): Promise<Listener> {
  const connections = new Set<Socket>();
  const server: Server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    connections.add(socket.once("close", () => connections.delete(socket)));
    http.emit("connection", socket);
  });
  await once(server.listen(port, host), "listening");
  return {
    close: () => new Promise((resolve) => server.close(() => resolve())),
    hangUp(except) {
      for (const socket of connections) if (socket !== except) socket.destroy();
    },
  };
}

interface Attachment {
  http: HttpServer;
  port: number;
  /** Those that may be opened, the likeliest for phones first. */
  findNetworks(): Network[];
}

export class LocalNetwork {
  #attachment?: Attachment;
  readonly #listeners = new Map<string, Listener>();

  /** Nothing can be opened before this, or after `detach`. */
  attach(attachment: Attachment): void {
    this.#attachment = attachment;
  }

  get port(): number | undefined {
    return this.#attachment?.port;
  }

  get available(): Network[] {
    return this.#attachment?.findNetworks() ?? [];
  }

  /** Those that were opened, and that the machine is still on. It never follows the machine onto another network. */
  get opened(): Network[] {
    if (this.#listeners.size === 0) return [];
    return this.available.filter(({ address }) => this.#listeners.has(address));
  }

  /** Listens on those that it can, and gives the errors of the others. One call at a time. */
  async open(networks: readonly Network[]): Promise<unknown[]> {
    const errors: unknown[] = [];
    for (const { address } of networks) {
      if (!this.#attachment || this.#listeners.has(address)) continue;
      try {
        this.#listeners.set(address, await listenAlso(this.#attachment.http, address, this.#attachment.port));
      } catch (error) {
        errors.push(error);
      }
    }
    return errors;
  }

  /** Drops everyone who came that way, but for a connection that still awaits its reply. */
  close(except?: Socket): void {
    for (const listener of this.#listeners.values()) {
      listener.close();
      listener.hangUp(except);
    }
    this.#listeners.clear();
  }

  /** For the shutdown: resolves once the requests in flight are answered. */
  async detach(): Promise<void> {
    this.#attachment = undefined;
    await Promise.all([...this.#listeners.values()].map((listener) => listener.close()));
  }
}
