import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { measureCommand, workFolder } from "./command.ts";

/** Runs whole jobs, and the servers that they need. */
export class Bench {
  readonly folder = workFolder();
  readonly #servers: ChildProcess[] = [];

  async run(config: string | object, ...flags: string[]) {
    const file = typeof config === "string" ? config : join(this.folder, "job.json");
    if (file !== config)
      writeFileSync(file, JSON.stringify({ seed: "bench", editions: [], ...(config as object) }));
    const out = join(this.folder, "out");
    const { stdout, ...usage } = await measureCommand([
      "run",
      file,
      "--json",
      "--out",
      out,
      ...flags,
    ]);
    rmSync(out, { recursive: true });
    const { seconds, sections } = JSON.parse(stdout);
    const working: number = sections.reduce((sum, section) => sum + section.seconds, 0);
    return { ...usage, generating: seconds.generating as number, working };
  }

  async serve(program: string, args: string[], ready: string) {
    const server = spawn(program, args, { cwd: this.folder });
    this.#servers.push(server);
    const says = (stream: Readable) =>
      new Promise((resolve) =>
        stream.on("data", (chunk) => String(chunk).includes(ready) && resolve(true)),
      );
    const isUp = await Promise.race([
      says(server.stdout),
      says(server.stderr),
      once(server, "exit").then(() => false),
    ]);
    if (!isUp) throw new Error(`${program} did not start.`);
  }

  serveRedis(port: number) {
    const flags = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""];
    return this.serve("redis-server", flags, "Ready to accept");
  }

  async stopServers() {
    const running = this.#servers.splice(0).filter((server) => server.kill("SIGKILL"));
    await Promise.all(running.map((server) => once(server, "exit")));
  }
}
