/** A task's files: kept in the store, and shown to the conversation's agents under /tasks/. */
import { type BaseStore, getConfig, type LangGraphRunnableConfig } from "@langchain/langgraph";
import { type BackendProtocolV2, type ReadRawResult, StoreBackend } from "deepagents";
import { validate as isUuid } from "uuid";
import { recordsNamespace } from "./access.ts";
import { listItems, originOf } from "./caller.ts";

const LINE_PART = /.{1,20000}/gsu;

export interface TaskRef {
  taskId: string;
  conversationId: string;
  user: string;
}

export function taskOf({ configurable, metadata }: LangGraphRunnableConfig): TaskRef {
  const taskId = String(configurable?.thread_id);
  const parent = metadata?.parent_thread_id;
  return {
    taskId,
    conversationId: isUuid(parent) ? String(parent) : taskId,
    user: configurable?.langgraph_auth_user_id ?? "local",
  };
}

/** The task of the run that calls this. A graph that is run directly is its own conversation. */
export const currentTask = (): TaskRef => taskOf(getConfig());

const namespaceOf = ({ user, conversationId, taskId }: TaskRef): string[] =>
  recordsNamespace(user, "files", conversationId, taskId);

export async function saveFile(
  store: BaseStore,
  task: TaskRef,
  name: string,
  content: string,
): Promise<void> {
  if (!/^[^/\\\p{C}]{1,200}$/u.test(name)) throw new Error(`"${name}" is not a plain file name.`);
  const now = new Date().toISOString();
  const file = { content, mimeType: "text/plain", created_at: now, modified_at: now };
  await store.put(namespaceOf(task), `/${task.taskId}/${name}`, file);
}

/** Hands a file over as `/tasks/<taskId>/<name>`, in place of any earlier one of that name. */
export const saveDeliverable = (name: string, content: string): Promise<void> =>
  saveFile(originOf(getConfig()).store, currentTask(), name, content);

/** A file that the current task has handed over, or undefined if there is none of that name. */
export async function readDeliverable(name: string): Promise<string | undefined> {
  const task = currentTask();
  const item = await originOf(getConfig()).store.get(namespaceOf(task), `/${task.taskId}/${name}`);
  return item?.value.content;
}

export async function listFiles(store: BaseStore, task: TaskRef): Promise<string[]> {
  const items = await listItems(store, namespaceOf(task));
  return items.map(({ key }) => key.slice(task.taskId.length + 2)).sort();
}

/** `read_file` pages by line, and would never show the end of a line that is longer than a page. */
class WithShortLines extends StoreBackend {
  override async readRaw(path: string): Promise<ReadRawResult> {
    const { data, error } = await super.readRaw(path);
    if (typeof data?.content !== "string") return { data, error };
    const lines = data.content.split("\n").flatMap((line) => line.match(LINE_PART) ?? "");
    return { data: { ...data, content: lines.join("\n") } as typeof data };
  }
}

/** The files of the current conversation's tasks, read-only. */
export function deliverablesBackend(): BackendProtocolV2 {
  const at = (path = "/", Backend = StoreBackend): StoreBackend => {
    const task = currentTask();
    const [, folder] = path.split("/");
    const namespace = namespaceOf({ ...task, taskId: folder ?? "" });
    return new Backend({ namespace: isUuid(folder) ? namespace : namespace.slice(0, -1) });
  };
  const readOnly = (): { error: string } => ({ error: "Files under /tasks/ are read-only." });
  return {
    ls: (path) => at(path).ls(path),
    read: (path, ...range) => at(path, WithShortLines).read(path, ...range),
    readRaw: (path) => at(path).readRaw(path),
    glob: (pattern, path) => at(path).glob(pattern, path),
    grep: (pattern, path, ...rest) => at(path ?? "/").grep(pattern, path ?? "/", ...rest),
    write: readOnly,
    edit: readOnly,
    delete: readOnly,
  };
}
