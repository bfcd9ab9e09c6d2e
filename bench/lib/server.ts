// Any server under test, as a child process on a free loopback port.
import { spawn } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../../tests/support/port.ts";
import { atEnd } from "./cleanup.ts";
import { stopwatch } from "./timing.ts";

const startLimitSeconds = 60;

export interface Server {
  /** Such as `127.0.0.1:41234`. */
  host: string;
  pid: number;
  /** From the launch to the first HTTP reply that is not a server error. */
  startMs: number;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

function replies(host: string) {
  return new Promise<boolean>((resolve) => {
    const request = http.get(`http://${host}/healthz`, { agent: false }, (reply) => {
      resolve((reply.resume().statusCode ?? 500) < 500);
    });
    request.on("error", () => resolve(false));
  });
}

export async function startServer(
  program: string,
  argumentsFor: (port: number) => string[],
): Promise<Server> {
  const port = await freePort();
  const host = `127.0.0.1:${port}`;
  // No ORAK_ setting of the caller's may point the server at real data.
  const env = { PATH: process.env.PATH, NODE_ENV: "production" };
  const child = spawn(program, argumentsFor(port), { env, stdio: ["ignore", "ignore", "pipe"] });
  // Only now, because forking the driver takes longer the more memory it has used.
  const elapsed = stopwatch();
  atEnd(() => child.kill("SIGKILL"));
  let log = "";
  child.stderr.on("data", (text) => {
    log = (log + text).slice(-4000);
  });
  child.on("close", (code, signal) => {
    if (!child.killed) throw new Error(`${program} ended with ${code ?? signal}\n${log}`);
  });

  while (!(await replies(host))) {
    if (elapsed() > startLimitSeconds) throw new Error(`${program} did not start\n${log}`);
    await sleep(1);
  }
  const stop = async (signal: NodeJS.Signals = "SIGTERM") => {
    if (child.kill(signal)) await once(child, "exit");
  };
  return { host, pid: child.pid as number, startMs: elapsed() * 1000, stop };
}
