import { ownLabel } from "@sidework/auth/client";
import { filesNamespace } from "@sidework/tasks/protocol";
import { Download } from "lucide-react";
import useSWR from "swr";
import { client } from "../api/client.ts";
import { explain } from "../api/errors.ts";
import type { Task } from "../api/records.ts";
import { currentToken } from "../api/session.ts";
import { Markdown } from "../ui/markdown.tsx";
import { Failure, Loading } from "../ui/states.tsx";
import { Diff } from "./diff.tsx";

async function readFile(task: Task, name: string): Promise<string> {
  const label = ownLabel(currentToken());
  const namespace = [label, ...filesNamespace(task.parent_thread_id, task.id)];
  const item = await client.store.getItem(namespace, `/${task.id}/${name}`);
  if (typeof item?.value.content !== "string") throw new Error(`${name} is no longer stored.`);
  return item.value.content;
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function Content({ name, text }: { name: string; text: string }) {
  if (/\.(patch|diff)$/i.test(name)) return <Diff patch={text} />;
  if (/\.(md|markdown)$/i.test(name)) return <Markdown text={text} citations />;
  return <pre>{text}</pre>;
}

export function FileView({ task, name }: { task: Task; name: string }) {
  const { data: text, error } = useSWR(["file", task.id, name, task.task_state.since], () =>
    readFile(task, name),
  );
  if (text === undefined) return error ? <Failure text={explain(error)} /> : <Loading />;
  return (
    <div className="stack">
      <div className="row spread">
        <code className="muted">{name}</code>
        <button type="button" className="button" onClick={() => download(name, text)}>
          <Download /> Download
        </button>
      </div>
      <Content name={name} text={text} />
    </div>
  );
}
