import type { ControlReply, ControlRequest } from "@sidework/tasks/protocol";
import { client } from "./client.ts";

/** Acts on a task through the code that the supervisor's tools use. Throws if it is refused. */
export async function control(request: ControlRequest): Promise<ControlReply> {
  const values = await client.runs.wait(null, "control", { input: { request } });
  const { reply } = (values ?? {}) as { reply?: ControlReply };
  if (!reply?.ok) throw new Error(reply?.text ?? "The server gave no reply. Try again.");
  return reply;
}
