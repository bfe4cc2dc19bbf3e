import { call } from "@sidework/testing";

/** A model that makes the calls which a user's message lists as JSON, and leaves tasks to `work`. */
export const obey = (work) => (request) => {
  if (!request.tools.includes("start_async_task")) return work(request);
  const order = request.news.find(
    ({ role, content }) => role === "user" && content.startsWith("["),
  );
  return order ? { calls: JSON.parse(order.content) } : "Noted.";
};

export const start = (description, agentName = "general-purpose") =>
  call("start_async_task", { agentName, description }).calls[0];

/** One user's conversation with a supervisor whose model is `obey`. */
export async function openChat(client) {
  const { thread_id: id } = await client.threads.create();
  const state = async () => (await client.threads.getState(id)).values;
  return {
    id,
    client,
    state,
    /** Has the supervisor make these calls, and resolves to what they returned. */
    async order(calls, moreInput = {}) {
      const message = { role: "user", content: JSON.stringify(calls), id: crypto.randomUUID() };
      await client.runs.wait(id, "supervisor", { input: { ...moreInput, messages: [message] } });
      const { messages } = await state();
      return messages
        .slice(messages.findIndex(({ id }) => id === message.id))
        .filter(({ type }) => type === "tool")
        .map(({ content }) => content);
    },
    notices: async () =>
      ((await state()).messages ?? []).flatMap((m) => m.additional_kwargs?.lc_data ?? []),
    control: async (request) =>
      (await client.runs.wait(null, "control", { input: { request } })).reply,
  };
}

export const idIn = (text) => text.match(/taskId: ([\da-f-]{36})/)[1];

/** Every tool and button, aimed at one task. */
export async function tryEverything(chat, taskId, moreInput) {
  const tools = ["check_async_task", "update_async_task", "cancel_async_task"];
  const calls = [
    ...tools.map((name) => ({ name, args: { taskId, message: "Planted" } })),
    { name: "list_async_tasks", args: {} },
    { name: "read_file", args: { file_path: `/tasks/${taskId}/result.md` } },
  ];
  const texts = await chat.order(calls, moreInput);
  const buttons = ["inspect", "update", "cancel", "retry", "answer"].map((action) =>
    chat.control({ action, taskId, message: "Planted", interruptId: "a", answer: "Planted" }),
  );
  return { texts, replies: await Promise.all(buttons) };
}
