import { type ScriptedModel, startModel, startServer, type TestServer } from "@sidework/testing";
import pidtree from "pidtree";
import pidusage from "pidusage";
import { Conversation, delivered } from "./conversation.ts";
import { Cues } from "./cues.ts";
import { inTurn, together } from "./repeat.ts";
import type { Target } from "./targets.ts";

export interface Rig extends AsyncDisposable {
  server: TestServer;
  model: ScriptedModel;
  converse(user?: string): Promise<Conversation>;
  /** Summed over the server's processes. */
  usage(): Promise<{ cpuMs: number; megabytes: number }>;
}

/** A fresh server and its model, after the warm-up that every target gets. */
export async function startRig(target: Target): Promise<Rig> {
  const cues = new Cues();
  const model = await startModel(cues.script);
  const server = await startServer({ ...target, env: { ...model.env, ...target.env } });
  const rig: Rig = {
    server,
    model,
    async converse(user = "user") {
      const client = server.clientFor(user);
      return new Conversation((await client.threads.create()).thread_id, client, cues);
    },
    async usage() {
      const pids = await pidtree(Number(server.pid()), { root: true });
      const stats = Object.values(await pidusage(pids));
      return {
        cpuMs: stats.reduce((sum, { ctime }) => sum + ctime, 0),
        megabytes: stats.reduce((sum, { memory }) => sum + memory / 1e6, 0),
      };
    },
    async [Symbol.asyncDispose]() {
      await server.stop();
      model.close();
    },
  };
  await warmUp(rig);
  return rig;
}

/** 100 turns and 20 tasks, so that the timed code is compiled, as on a server that is in use. */
function warmUp(rig: Rig): Promise<unknown> {
  return together(4, () =>
    inTurn(5, async () => {
      const conversation = await rig.converse("warm-up");
      await inTurn(4, () => conversation.say());
      const { tasks } = await conversation.start(1, "held");
      for (const task of tasks) task.finish();
      await delivered(tasks);
    }),
  );
}
