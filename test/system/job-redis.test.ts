import { existsSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { mazes, ownLedger, start, stored, until } from "../run/jobs.ts";
import { freePort } from "../run/ports.ts";
import { client, mockWorker, setUp, startRedis, startWorker } from "./queue.ts";

describe("with --check-on workers", () => {
  const trusting = (url: string) => ["--queue", url, "--check-on", "workers"];

  test("the bytes are the same as on threads", async () => {
    const sections = [mazes(20, { mask: "block.txt" }), mazes(30, { width: 3, height: 3 })];
    const { port, url, run, expectSameAsThreads } = await setUp(sections);
    await startRedis(port);
    await startWorker(url);
    expect(await run("queue", trusting(url)).ended).toMatchObject({ status: 0 });
    await expectSameAsThreads("queue");
  });

  const falsely = ({ ticket }: { ticket: number }) => {
    const puzzle = { grid: "square", rows: ["7c", "3d"], start: [0, 0], goal: [1, 1] };
    const record = JSON.stringify({
      format: 1,
      id: "maze-1",
      kind: "maze",
      claim: "unique",
      puzzle,
    });
    const proved = { status: "proved", entry: { id: "maze-1", kind: "maze", record }, effort: 0 };
    return { ticket, results: { attempts: [[proved]], milliseconds: 1 } };
  };

  test("a false puzzle that a worker calls proved is still never printed", async () => {
    const { port, url, run, at } = await setUp([]);
    writeFileSync(at("job.json"), JSON.stringify({ sections: [mazes(1)] }));
    await startRedis(port);
    await mockWorker(port, (reply) => [falsely(reply)]);
    const { status, stderr } = await run("queue", trusting(url)).ended;
    expect([status, stderr]).toEqual([1, expect.stringContaining("puzzle 1 is refuted here")]);
    expect(existsSync(at("queue/home.pdf"))).toBe(false);
  });

  test("left out, a worker's verdict counts for nothing", async () => {
    const { port, url, run, at } = await setUp([mazes(1)]);
    await startRedis(port);
    await mockWorker(port, (reply) => [falsely(reply)]);
    const job = run("queue", ["--queue", url]);
    await job.says("malformed reply");
    await job.kill();
    expect(stored(ownLedger(at("queue")))).toBe(0);
  });
});

test("a cluster serves, whichever of its nodes is named", async () => {
  const { port, url, run, expectSameAsThreads } = await setUp([mazes(20, { mask: "block.txt" })]);
  const nodes = [];
  for (const at of [port, await freePort()]) {
    const bus = await freePort();
    await startRedis(at, [
      "--port",
      `${at}`,
      "--cluster-enabled",
      "yes",
      "--cluster-port",
      `${bus}`,
    ]);
    nodes.push({ at, bus, redis: client(at) });
  }
  const [named, owner] = nodes;
  await owner.redis.call("CLUSTER", "ADDSLOTSRANGE", 0, 16383);
  await named.redis.call("CLUSTER", "MEET", "127.0.0.1", owner.at, owner.bus);
  for (const { redis } of nodes) {
    await until(async () => (await redis.cluster("INFO")).includes("cluster_state:ok"));
  }
  await startWorker(url);
  expect(await run("queue", ["--queue", url]).ended).toMatchObject({ status: 0 });
  await expectSameAsThreads("queue");
});

test.each([
  ["a database that does not exist", [], "", "/99", /no database of that number/],
  [
    "a user without the keys",
    ["--user", "kim", "on", ">pw", "~other:*", "+@all"],
    "kim:pw@",
    "",
    /does not let this user.*NOPERM/,
  ],
  [
    "a user without scripts",
    ["--user", "kim", "on", ">pw", "~*", "+@all", "-@scripting"],
    "kim:pw@",
    "",
    /does not let this user.*NOPERM/,
  ],
  [
    "a full Redis",
    ["--maxmemory", "1", "--maxmemory-policy", "noeviction"],
    "",
    "",
    /out of memory/,
  ],
])("%s is named as the cause, by a job and by a worker", async (_, settings, user, db, cause) => {
  const { port, run } = await setUp([mazes(2)]);
  await startRedis(port, ["--port", `${port}`, ...settings]);
  const flags = ["--queue", `redis://${user}127.0.0.1:${port}${db}`, "--queue-timeout", "2"];
  const worker = start(["worker", ...flags]);
  expect(await run("out", flags).ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(cause),
  });
  await until(() => cause.test(worker.output.stderr));
  if (db) expect(await client(port).dbsize()).toBe(0);
});
