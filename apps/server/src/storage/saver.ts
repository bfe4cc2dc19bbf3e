import type { RunnableConfig } from "@langchain/core/runnables";
import {
  BaseCheckpointSaver,
  type ChannelVersions,
  type Checkpoint,
  type CheckpointListOptions,
  type CheckpointMetadata,
  type CheckpointPendingWrite,
  type CheckpointTuple,
  getCheckpointId,
  type PendingWrite,
  WRITES_IDX_MAP,
} from "@langchain/langgraph-checkpoint";
import type { Database } from "./database.ts";
import { type Packed, pack, unpack } from "./pack.ts";
import { Pieces } from "./pieces.ts";

interface Row {
  thread_id: string;
  ns: string;
  id: string;
  parent_id: string | null;
  checkpoint: string;
  metadata: string;
}

type Stored = Checkpoint & { channel_values: Record<string, Packed> };

const ADDRESS_KEYS = ["checkpoint_ns", "checkpoint_id", "run_id", "thread_id"];

const configOf = (thread_id: string, checkpoint_ns: string, checkpoint_id: string) => ({
  configurable: { thread_id, checkpoint_ns, checkpoint_id },
});

/** Checkpoints on SQLite. No field is #private, as upstream's singleton inherits from an instance. */
export class Saver extends BaseCheckpointSaver {
  readonly db: Database;
  readonly pieces: Pieces;

  constructor(db: Database) {
    super();
    this.db = db;
    this.pieces = new Pieces(db);
  }

  async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    const { thread_id, checkpoint_ns = "" } = config.configurable ?? {};
    const row = thread_id && this.row(thread_id, checkpoint_ns, getCheckpointId(config));
    return row ? this.tuple(row) : undefined;
  }

  async *list(
    config: RunnableConfig,
    { before, filter = {}, limit = Infinity }: CheckpointListOptions = {},
  ): AsyncGenerator<CheckpointTuple> {
    const { thread_id, checkpoint_ns, checkpoint_id } = config.configurable ?? {};
    const conditions = Object.entries({
      "thread_id = ?": thread_id || undefined,
      "ns = ?": checkpoint_ns,
      "id = ?": checkpoint_id || undefined,
      "id < ?": before?.configurable?.checkpoint_id || undefined,
    }).filter(([, param]) => param !== undefined);
    const addresses = this.db.all<Row>(
      `SELECT thread_id, ns, id FROM checkpoints
       WHERE ${conditions.map(([sql]) => sql).join(" AND ") || "true"} ORDER BY id DESC LIMIT ?`,
      ...conditions.map(([, param]) => param),
      Object.keys(filter).length > 0 || limit === Infinity ? -1 : Math.trunc(limit),
    );
    for (const address of addresses) {
      if (limit <= 0) return;
      const row = this.row(address.thread_id, address.ns, address.id);
      if (!row) continue;
      const metadata = await this.unpack<Record<string, unknown>>(row, row.metadata);
      if (Object.entries(filter).some(([key, value]) => metadata[key] !== value)) continue;
      limit -= 1;
      yield this.tuple(row);
    }
  }

  async put(
    config: RunnableConfig,
    checkpoint: Checkpoint,
    metadata: CheckpointMetadata,
    newVersions: ChannelVersions = {},
  ): Promise<RunnableConfig> {
    const { thread_id, checkpoint_ns = "", checkpoint_id, run_id } = config.configurable ?? {};
    if (!thread_id) throw new Error("Cannot save a checkpoint without configurable.thread_id.");
    const address = configOf(thread_id, checkpoint_ns, checkpoint.id);
    if (this.isDeleted(run_id)) return address;

    const parentRow = checkpoint_id && this.row(thread_id, checkpoint_ns, checkpoint_id);
    const parent: Stored | undefined = parentRow ? JSON.parse(parentRow.checkpoint) : undefined;
    const values = Object.entries(checkpoint.channel_values ?? {}).map(([name, value]) => {
      const version = checkpoint.channel_versions[name];
      const unchanged =
        version && !(name in newVersions) && parent?.channel_versions[name] === version;
      return [
        name,
        (unchanged && parent.channel_values[name]) || pack(this.pieces, thread_id, value),
      ];
    });
    // As upstream's saver does: clients read and filter a thread's history by these.
    const settings = Object.entries(config.configurable ?? {}).filter(
      ([key]) => !key.startsWith("__") && !ADDRESS_KEYS.includes(key),
    );
    const merged = { ...Object.fromEntries(settings), ...config.metadata, ...metadata };
    this.db.write(
      "INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?, ?, ?)",
      ...[thread_id, checkpoint_ns, checkpoint.id, checkpoint_id ?? null, run_id ?? null],
      JSON.stringify({ ...checkpoint, channel_values: Object.fromEntries(values) }),
      JSON.stringify(pack(this.pieces, thread_id, merged)),
    );
    if (run_id) this.db.write("UPDATE runs SET stalls = 0 WHERE run_id = ? AND stalls > 0", run_id);
    return address;
  }

  async putWrites(
    config: RunnableConfig,
    writes: PendingWrite[],
    taskId: string,
    taskPath = "",
  ): Promise<void> {
    const { thread_id, checkpoint_ns = "", checkpoint_id, run_id } = config.configurable ?? {};
    if (!thread_id || !checkpoint_id) {
      throw new Error("Cannot save writes without configurable.thread_id and checkpoint_id.");
    }
    if (this.isDeleted(run_id)) return;
    // All are packed first: a task with only some of its writes would pass for finished.
    const values = writes.map(([, value]) => JSON.stringify(pack(this.pieces, thread_id, value)));
    for (const [position, [channel]] of writes.entries()) {
      const index = WRITES_IDX_MAP[channel] ?? position;
      this.db.write(
        `INSERT OR ${index < 0 ? "REPLACE" : "IGNORE"} INTO writes VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
        ...[thread_id, checkpoint_ns, checkpoint_id, taskId, index, taskPath, channel],
        values[position] as string,
      );
    }
  }

  /** The inherited method would unpack the whole state of every ancestor. */
  override async getDeltaChannelHistory(options: { config: RunnableConfig; channels: string[] }) {
    const { thread_id, checkpoint_ns = "" } = options.config.configurable ?? {};
    const head = this.row(thread_id, checkpoint_ns, getCheckpointId(options.config));
    const parentOf = (row?: Row) =>
      row?.parent_id ? this.row(thread_id, checkpoint_ns, row.parent_id) : undefined;
    const histories: Record<string, { writes: CheckpointPendingWrite[]; seed?: unknown }> = {};
    for (const channel of options.channels) {
      const steps: CheckpointPendingWrite[][] = [];
      let seed: { seed: unknown } | undefined;
      for (let row = parentOf(head); row && !seed; row = parentOf(row)) {
        steps.push(await this.pendingWrites(row, channel));
        const packed = (JSON.parse(row.checkpoint) as Stored).channel_values[channel];
        if (packed !== undefined) seed = { seed: await unpack(this.pieces, thread_id, packed) };
      }
      histories[channel] = { writes: steps.reverse().flat(), ...seed };
    }
    return histories;
  }

  async deleteThread(threadId: string): Promise<void> {
    this.db.write("DELETE FROM checkpoints WHERE thread_id = ?", threadId);
    this.db.write("DELETE FROM writes WHERE thread_id = ?", threadId);
    this.pieces.delete(threadId);
  }

  /** Upstream calls this to roll one run back, or with no run to delete a thread. */
  async delete(threadId: string, runId: string | null): Promise<void> {
    if (runId === null) return this.deleteThread(threadId);
    const ofRun = "FROM checkpoints WHERE thread_id = ?1 AND run_id = ?2";
    const ofWrites = `thread_id = ?1 AND (ns, checkpoint_id) IN (SELECT ns, id ${ofRun})`;
    this.db.write(`DELETE FROM writes WHERE ${ofWrites}`, threadId, runId);
    this.db.write(`DELETE ${ofRun}`, threadId, runId);
  }

  /** Upstream calls this to copy a thread. */
  async copy(fromId: string, toId: string): Promise<void> {
    for (const [table, columns] of Object.entries({
      pieces: "hash, json",
      writes: "ns, checkpoint_id, task_id, idx, task_path, channel, value",
      checkpoints: "ns, id, parent_id, run_id, checkpoint, replace(metadata, ?1, ?2)",
    })) {
      const sql = `INSERT INTO ${table} SELECT ?2, ${columns} FROM ${table} WHERE thread_id = ?1`;
      this.db.write(sql, fromId, toId);
    }
  }

  /** A run that is rolled back, or whose thread is deleted, may still be unwinding. */
  private isDeleted(runId?: string): boolean {
    return runId !== undefined && !this.db.get("SELECT 1 FROM runs WHERE run_id = ?", runId);
  }

  /** The checkpoint with this id, or with none the latest. */
  private row(threadId: string, ns: string, id: string): Row | undefined {
    const sql = "SELECT * FROM checkpoints WHERE thread_id = ? AND ns = ?";
    if (id) return this.db.get(`${sql} AND id = ?`, threadId, ns, id);
    return this.db.get(`${sql} ORDER BY id DESC LIMIT 1`, threadId, ns);
  }

  private unpack<Value>(row: Row, json: string): Promise<Value> {
    return unpack(this.pieces, row.thread_id, JSON.parse(json));
  }

  private pendingWrites(
    row: Row,
    channel: string | null = null,
  ): Promise<CheckpointPendingWrite[]> {
    const writes = this.db.all<{ task_id: string; channel: string; value: string }>(
      `SELECT task_id, channel, value FROM writes
       WHERE thread_id = ? AND ns = ? AND checkpoint_id = ? AND channel = coalesce(?, channel)
       ORDER BY task_path, task_id, idx`,
      ...[row.thread_id, row.ns, row.id, channel],
    );
    return Promise.all(
      writes.map(async (write) => [
        write.task_id,
        write.channel,
        await this.unpack(row, write.value),
      ]),
    );
  }

  private async tuple(row: Row): Promise<CheckpointTuple> {
    const stored: Stored = JSON.parse(row.checkpoint);
    const [channel_values, metadata, pendingWrites] = await Promise.all([
      unpack<Checkpoint["channel_values"]>(this.pieces, row.thread_id, stored.channel_values),
      this.unpack<CheckpointMetadata>(row, row.metadata),
      this.pendingWrites(row),
    ]);
    return {
      config: configOf(row.thread_id, row.ns, row.id),
      checkpoint: { ...stored, channel_values },
      metadata,
      pendingWrites,
      ...(row.parent_id && { parentConfig: configOf(row.thread_id, row.ns, row.parent_id) }),
    };
  }
}
