import { execFileSync } from "node:child_process";
import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  ids,
  mazes,
  ownLedger,
  start,
  startProgram,
  stopped,
  stored,
  text,
  trip,
  until,
} from "../run/jobs.ts";
import { ROOT, scratch } from "../support/cli.ts";
import { client, mockWorker, PATIENT, QUEUE, setUp, startRedis, startWorker } from "./queue.ts";

test("two workers with no shared disk give the same bytes as threads, and stop when told", async () => {
  const sections = [
    mazes(30, { mask: "block.txt" }),
    mazes(40, { width: 3, height: 3 }),
    { kind: "kriss-kross", count: 3, grade: "easy" },
    { kind: "life-reverse", count: 2 },
    { kind: "nonogram", count: 3 },
  ];
  const { port, url, run, expectSameAsThreads } = await setUp(sections);
  await startRedis(port);
  const workers = await Promise.all([startWorker(url), startWorker(url)]);
  expect(await run("queue", ["--queue", url]).ended).toMatchObject({ status: 0 });
  await expectSameAsThreads("queue");
  expect(await client(port).keys(`*${QUEUE.name}:*-*-*`)).toEqual([]);
  expect(await client(port).keys("*:traces:*")).toEqual([]);
  for (const worker of workers) expect(await worker.kill("SIGTERM")).toMatchObject({ status: 0 });
});

test("a job survives a worker that is killed with a task in hand", async () => {
  const { port, url, run, expectSameAsThreads } = await setUp([mazes(40)]);
  await startRedis(port);
  const doomed = await startWorker(url, [], trip("SIGKILL", { task: 3 }));
  const job = run("queue", ["--queue", url, ...PATIENT]);
  expect(await doomed.ended).toMatchObject({ signal: "SIGKILL" });
  await startWorker(url);
  expect(await job.ended).toMatchObject({ status: 0 });
  await expectSameAsThreads("queue");
});

test("a job and its worker survive a Redis restart that loses the queue", async () => {
  const { port, url, run, at, expectSameAsThreads } = await setUp([
    mazes(40),
    mazes(20, { mask: "block.txt" }),
  ]);
  const redis = await startRedis(port);
  const worker = await startWorker(url, [], trip("SIGSTOP", { task: 3 }));
  const job = run("queue", ["--queue", url, ...PATIENT, "--log", at("log")]);
  await stopped(worker);
  const observer = client(port);
  await until(() => observer.llen(`${QUEUE.prefix}:${QUEUE.name}:wait`));
  observer.disconnect();

  await redis.kill();
  await startRedis(port);
  worker.child.kill("SIGCONT");
  expect(await job.ended).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("were sent again"),
  });
  expect(text(at("."), "log")).toMatch(/"level":"warn".*were sent again/);
  await expectSameAsThreads("queue");
});

test("a task names the earlier puzzles by number, and they are sent again if Redis loses them", async () => {
  const { port, url, run, expectSameAsThreads } = await setUp([{ kind: "nonogram", count: 9 }]);
  await startRedis(port);
  const worker = await startWorker(url, [], trip("SIGSTOP", { task: 8 }));
  const job = run("queue", ["--queue", url, ...PATIENT]);
  await stopped(worker);
  const redis = client(port);
  const [key] = await redis.keys("*:traces:*");
  expect(await redis.hexists(key, "0")).toBe(1);
  await redis.del(key);
  worker.child.kill("SIGCONT");
  await worker.says("must know of are missing");
  expect(await job.ended).toMatchObject({ status: 0 });
  await expectSameAsThreads("queue");
});

test("replies that come twice, are malformed or never come change nothing", async () => {
  const { port, url, run, expectSameAsThreads } = await setUp([mazes(20)]);
  await startRedis(port);
  let served = 0;
  await mockWorker(port, (reply) => [
    "nonsense",
    { ...reply, results: { attempts: [[{ status: "proved" }]] } },
    ...(++served === 5 ? [] : [reply, reply]),
  ]);
  expect(await run("queue", ["--queue", url]).ended).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/malformed reply.*were sent again/s),
  });
  await expectSameAsThreads("queue");
});

test("a false puzzle from a worker is refuted, kept for the bug report and never stored", async () => {
  const { port, url, run, at } = await setUp([mazes(5)]);
  await startRedis(port);
  await mockWorker(port, (reply) => {
    const made = reply.results.attempts[0][0];
    if (reply.ticket === 3)
      made.candidate = made.candidate.replace(/"path":\[\[\d+,\d+\],/, '"path":[');
    return [reply];
  });
  const { status, stdout } = await run("queue", ["--queue", url, "--json"]).ended;
  expect([status, JSON.parse(stdout).sections[0].refuted]).toEqual([1, 1]);
  expect(ids(at("queue"))).toHaveLength(2);
  expect(JSON.parse(text(at("queue"), "refuted.jsonl")).recipe.slot).toBe(2);
});

test("a worker of another version is refused, and with no other the job fails in the stated time", async () => {
  const { port, url, run, at } = await setUp([mazes(5)]);
  await startRedis(port);
  const other = scratch();
  for (const name of ["dist", "node_modules"]) symlinkSync(join(ROOT, name), join(other, name));
  writeFileSync(join(other, "package.json"), JSON.stringify({ type: "module", version: "99.0.0" }));
  const worker = startProgram(process.execPath, [
    ...["--preserve-symlinks", "--preserve-symlinks-main"],
    join(other, "dist/cli/main.js"),
    "worker",
    "--queue",
    url,
  ]);
  await worker.says("Serving");

  const waiting = run("queue", ["--queue", url, ...PATIENT]);
  await Promise.all([worker.says("refuses this worker"), waiting.says("is refused")]);
  expect((await waiting.kill()).stderr).toMatch(/worker of version 99.0.0\S* is refused/);

  const { status, stderr } = await run("queue", ["--queue", url, "--queue-timeout", "2"]).ended;
  expect(status).toBe(1);
  expect(stderr).toMatch(/No worker of version \S+ took a task in 2 s/);
  expect(stored(ownLedger(at("queue")))).toBe(0);
});

test("with no Redis, a job and a worker fail in the stated time, and threads can end the job", async () => {
  const { port, url, run } = await setUp([mazes(5)]);
  await (await startRedis(port)).kill();
  const flags = ["--queue", url, "--queue-timeout", "2"];
  for (const end of await Promise.all([
    run("out", flags).ended,
    start(["worker", ...flags]).ended,
  ])) {
    expect(end).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/gave no answer in 2 s.*ECONNREFUSED/),
    });
  }
  expect(await run("out").ended).toMatchObject({ status: 0 });
});

test("a Redis that freezes in the middle of a job is named as the cause", async () => {
  const { port, url, run } = await setUp([mazes(100)]);
  const redis = await startRedis(port);
  const worker = await startWorker(url, [], trip("SIGSTOP", { task: 1 }));
  const job = run("out", ["--queue", url, "--queue-timeout", "5"]);
  await stopped(worker);
  redis.child.kill("SIGSTOP");
  expect(await job.ended).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("gave no answer in 5 s"),
  });
});

test("a password and TLS work, and the password is never shown", async () => {
  const { port, run, at } = await setUp([mazes(5)]);
  const [key, certificate, password] = [at("key.pem"), at("certificate.pem"), "s3cret/#@"];
  const subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"];
  execFileSync(
    "openssl",
    [
      "req",
      "-x509",
      "-newkey",
      "rsa:2048",
      "-nodes",
      "-keyout",
      key,
      "-out",
      certificate,
      ...subject,
    ],
    { stdio: "pipe" },
  );
  const tls = [
    "--tls-port",
    String(port),
    "--tls-key-file",
    key,
    "--tls-cert-file",
    certificate,
    "--tls-auth-clients",
    "no",
  ];
  await startRedis(port, ["--port", "0", ...tls, "--requirepass", password]);
  const trust = { NODE_EXTRA_CA_CERTS: certificate };
  const log = ["--log", at("log.jsonl")];
  const withPassword = (typed: string) => [
    "--queue",
    `rediss://:${typed}@127.0.0.1:${port}/2`,
    ...log,
  ];
  const worker = await startWorker(`rediss://127.0.0.1:${port}/2`, log, {
    ...trust,
    PUZZLEPRESS_QUEUE_PASSWORD: password,
  });

  const ends = [
    await run("right", withPassword(encodeURIComponent(password)), trust).ended,
    await run("wrong", withPassword("s3cret"), trust).ended,
    await run("untrusted", withPassword(encodeURIComponent(password))).ended,
    await run("unescaped", withPassword(password), trust).ended,
  ];
  expect(ends).toMatchObject([
    { status: 0 },
    { status: 1, stderr: expect.stringContaining("refused the login") },
    { status: 1, stderr: expect.stringContaining("is not trusted") },
    { status: 2, stderr: expect.stringContaining("must look like") },
  ]);
  expect(existsSync(at("unescaped"))).toBe(false);
  const reports = ["right", "wrong", "untrusted"].flatMap((out) =>
    ["report.json", "report.html", ".puzzlepress/job.json"].map((name) => text(at(out), name)),
  );
  expect(JSON.stringify([ends, worker.output, reports, text(at("."), "log.jsonl")])).not.toContain(
    "s3cret",
  );
});

test.each([
  ["a weaker claim", "wrong-claim", (made) => ({ ...made, claim: "solvable" })],
  [
    "a smaller puzzle",
    "wrong-size",
    (made) => {
      const puzzle = { grid: "square", rows: ["7c", "15"], start: [0, 0], goal: [1, 1] };
      return { ...made, puzzle, solution: undefined };
    },
  ],
])("a worker cannot hand in %s than its slot asks for", async (_, rule, spoil) => {
  const { port, url, run, at } = await setUp([mazes(1)]);
  await startRedis(port);
  await mockWorker(port, (reply) => {
    const made = reply.results.attempts[0][0];
    made.candidate = JSON.stringify(spoil(JSON.parse(made.candidate)));
    return [reply];
  });
  const { status, stderr } = await run("queue", ["--queue", url]).ended;
  expect([status, stderr]).toEqual([1, expect.stringContaining(rule)]);
  expect(stored(ownLedger(at("queue")))).toBe(0);
});
