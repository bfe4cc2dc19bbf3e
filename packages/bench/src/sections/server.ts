import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setImmediate, setTimeout } from "node:timers/promises";
import { inTurn } from "../repeat.ts";
import { type Rig, startRig } from "../rig.ts";
import type { Row } from "../table.ts";
import type { Target } from "../targets.ts";
import { burst, SAMPLES } from "./orchestration.ts";

/** For the last couriers, and for V8 to hand memory back. */
const REST_MS = 25_000;
const IDLE_MS = 10_000;

/** Making 50,000 runs through the API takes minutes, so one conversation's rows are copied. */
async function storeRuns(rig: Rig, count: number): Promise<void> {
  const conversation = await rig.converse();
  await inTurn(10, () => conversation.turn());
  using db = new DatabaseSync(join(rig.server.dataDir, "sidework.db"), { timeout: 5000 });
  const copies = ["threads", "runs", "checkpoints", "writes", "pieces"].map((table) => {
    const fresh: Record<string, string> = {
      thread_id: "?1",
      run_id: "substr(?1, 1, 24) || substr(run_id, 25)",
    };
    const columns = db.prepare(`PRAGMA table_info(${table})`).all();
    const values = columns.map(({ name }) => fresh[String(name)] ?? `"${name}"`);
    return db.prepare(`INSERT INTO ${table} SELECT ${values} FROM ${table} WHERE thread_id = ?2`);
  });
  db.exec("PRAGMA synchronous = OFF");
  for (let made = 0; made < count; made += 10) {
    const id = randomUUID();
    db.exec("BEGIN");
    for (const copy of copies) copy.run(id, conversation.id);
    db.exec("COMMIT");
    // Lets the client notice the connections that the server closes meanwhile.
    await setImmediate();
  }
  db.exec("PRAGMA synchronous = NORMAL; PRAGMA wal_checkpoint(TRUNCATE)");
}

async function* underLoad(rig: Rig): AsyncGenerator<Row> {
  let peak = 0;
  const watch = setInterval(
    async () => (peak = Math.max(peak, (await rig.usage()).megabytes)),
    500,
  );
  const { msEach, came } = await burst(rig, {
    conversations: 100,
    users: 20,
    patienceMs: 60_000,
  }).finally(() => clearInterval(watch));
  await setTimeout(REST_MS);
  const before = await rig.usage();
  await setTimeout(IDLE_MS);
  const idleCpuMs = (await rig.usage()).cpuMs - before.cpuMs;

  const once = came.filter(({ result }) => result.times.length === 1);
  yield ["1,000 tasks from 100 conversations of 20 users: arrived exactly once", once.length];
  yield ["the same: per result", msEach];
  yield ["the same: peak memory, MB", peak];
  yield ["CPU when idle again, % of a core", (100 * idleCpuMs) / IDLE_MS];
}

/** What only the durable server promises. */
export async function* server(target: Target): AsyncGenerator<Row> {
  await using rig = await startRig(target);
  const turns = () => inTurn(SAMPLES, async () => (await rig.converse()).turn());
  const launches = () =>
    inTurn(3, async () => {
      const began = performance.now();
      await rig.server.restart();
      return performance.now() - began;
    });

  yield* underLoad(rig);
  yield ["whole turn", await turns()];
  await storeRuns(rig, 50_000);
  yield ["whole turn with 50,000 more stored runs", await turns()];
  yield ["launch to the first answer, with those runs", await launches()];
}
