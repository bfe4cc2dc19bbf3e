import { type AuditRecord, readAuditLog } from "@sidework/auth/audit-log";
import { ScrollText } from "lucide-react";
import { useState } from "react";
import useSWR from "swr";
import { client } from "../api/client.ts";
import { explain } from "../api/errors.ts";
import { currentToken } from "../api/session.ts";
import { useWorkspace } from "../api/workspace.ts";
import { Page } from "../shell/page.tsx";
import { TaskLink } from "../tasks/task-link.tsx";
import { Empty, Failure, Loading } from "../ui/states.tsx";

const ACTORS = { tool: "Supervisor", user: "You", system: "System" };
const WHEN = { dateStyle: "medium", timeStyle: "medium" } as const;

async function readNewest(count: number): Promise<AuditRecord[]> {
  const records: AuditRecord[] = [];
  for await (const record of readAuditLog(client.store, currentToken())) {
    if (records.push(record) === count) break;
  }
  return records;
}

function Row({ record }: { record: AuditRecord }) {
  const task = useWorkspace(({ tasks }) => tasks.find(({ id }) => id === record.taskId));
  return (
    <li>
      <time dateTime={record.at}>{new Date(record.at).toLocaleString(undefined, WHEN)}</time>
      <span className="badge" data-status={record.action === "refusal" ? "error" : undefined}>
        {record.action}
      </span>
      <span className="muted">{ACTORS[record.via]}</span>
      <div>
        {task ? (
          <TaskLink className="title" taskId={task.id}>
            {task.task_title}
          </TaskLink>
        ) : (
          <code>{record.taskId}</code>
        )}
        <p dir="auto">{record.detail}</p>
      </div>
    </li>
  );
}

export function AuditPage() {
  const [count, setCount] = useState(50);
  const { data: records, error } = useSWR(["audit", count], () => readNewest(count), {
    keepPreviousData: true,
    refreshInterval: 5000,
    dedupingInterval: 0,
  });
  return (
    <Page title="Audit log">
      <div className="page-body">
        <Failure text={error && explain(error)} />
        {!records && !error && <Loading />}
        {records?.length === 0 && (
          <Empty icon={ScrollText} title="Nothing has happened yet">
            Every start, follow-up, answer, cancel, outcome and refusal is recorded here.
          </Empty>
        )}
        <ol className="audit">
          {records?.map((record) => (
            <Row key={record.id} record={record} />
          ))}
        </ol>
        {records?.length === count && (
          <button type="button" className="button quiet more" onClick={() => setCount(count * 3)}>
            Show older records
          </button>
        )}
      </div>
    </Page>
  );
}
