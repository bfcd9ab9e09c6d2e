// A slow link to a server. Chromium's own throttling would leave the WebSocket at full speed.
import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const roundTripMs = 150;
export const megabitsPerSecond = 1.6;

const bytesPerMs = (megabitsPerSecond * 1000) / 8;

/** One direction, which all connections share. */
class Lane {
  #freeAt = 0;

  carry(from: net.Socket, to: net.Socket) {
    let delivered = Promise.resolve();
    const later = (bytes: number, deliver: () => void) => {
      this.#freeAt = Math.max(this.#freeAt, performance.now()) + bytes / bytesPerMs;
      const arrived = sleep(this.#freeAt + roundTripMs / 2 - performance.now());
      delivered = Promise.all([delivered, arrived]).then(deliver);
    };
    from.on("data", (chunk) => later(chunk.length, () => to.write(chunk)));
    from.on("close", () => later(0, () => to.end()));
    from.on("error", () => to.destroy());
  }
}

/** Gives the host to use in place of `host`. */
export async function openSlowLink(host: string) {
  const { hostname, port } = new URL(`http://${host}`);
  const [up, down] = [new Lane(), new Lane()];
  const relay = net.createServer({ noDelay: true }, (browser) => {
    const server = net.connect({ host: hostname, port: Number(port), noDelay: true });
    up.carry(browser, server);
    down.carry(server, browser);
  });
  await once(relay.listen(0, hostname), "listening");
  return {
    host: `${hostname}:${(relay.address() as net.AddressInfo).port}`,
    [Symbol.dispose]: () => void relay.close(),
  };
}
