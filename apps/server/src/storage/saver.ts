import type { RunnableConfig } from "@langchain/core/runnables";
import {
  type ChannelVersions,
  type Checkpoint,
  type CheckpointMetadata,
  type PendingWrite,
  WRITES_IDX_MAP,
} from "@langchain/langgraph-checkpoint";
import { CheckpointReader, configOf, type Stored } from "./checkpoint-reader.ts";
import { pack } from "./pack.ts";

const ADDRESS_KEYS = ["checkpoint_ns", "checkpoint_id", "run_id", "thread_id"];

/** Checkpoints on SQLite. No field is #private, as upstream's singleton inherits from an instance. */
export class Saver extends CheckpointReader {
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
    this.db.stage(
      "INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?, ?, ?)",
      ...[thread_id, checkpoint_ns, checkpoint.id, checkpoint_id ?? null, run_id ?? null],
      JSON.stringify({ ...checkpoint, channel_values: Object.fromEntries(values) }),
      JSON.stringify(pack(this.pieces, thread_id, merged)),
    );
    if (run_id) this.db.stage("UPDATE runs SET stalls = 0 WHERE run_id = ? AND stalls > 0", run_id);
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
      this.db.stage(
        `INSERT OR ${index < 0 ? "REPLACE" : "IGNORE"} INTO writes VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
        ...[thread_id, checkpoint_ns, checkpoint_id, taskId, index, taskPath, channel],
        values[position] as string,
      );
    }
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
      checkpoints: "ns, id, parent_id, run_id, checkpoint, metadata",
    })) {
      const sql = `INSERT INTO ${table} SELECT ?2, ${columns} FROM ${table} WHERE thread_id = ?1`;
      this.db.write(sql, fromId, toId);
    }
  }

  /** A run that is rolled back, or whose thread is deleted, may still be unwinding. */
  private isDeleted(runId?: string): boolean {
    return runId !== undefined && !this.db.get("SELECT 1 FROM runs WHERE run_id = ?", runId);
  }
}
