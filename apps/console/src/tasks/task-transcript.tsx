import { isWorking } from "@sidework/tasks/protocol";
import useSWR from "swr";
import { control } from "../api/control.ts";
import { explain } from "../api/errors.ts";
import { type Message, parseMessages } from "../api/messages.ts";
import type { Task } from "../api/records.ts";
import { useThread } from "../api/use-thread.ts";
import { useWorkspace } from "../api/workspace.ts";
import { Transcript } from "../chat/transcript.tsx";
import { RequestCard } from "../requests/request-card.tsx";

const REMOTE_POLL_MS = 2000;

function View({ task, ...thread }: { task: Task; messages?: Message[]; failure?: string }) {
  const requests = useWorkspace((workspace) => workspace.requests);
  return (
    <Transcript label="Transcript" working={isWorking(task.task_state.status)} {...thread}>
      {requests.map(
        (request) =>
          request.task?.id === task.id && <RequestCard key={request.key} request={request} />,
      )}
    </Transcript>
  );
}

function Local({ task }: { task: Task }) {
  const { messages, failure } = useThread(task);
  return <View task={task} messages={messages} failure={failure} />;
}

function Remote({ task }: { task: Task }) {
  const { status, since } = task.task_state;
  const { data, error } = useSWR(
    ["inspect", task.id, since],
    async () => parseMessages((await control({ action: "inspect", taskId: task.id })).messages),
    { refreshInterval: isWorking(status) ? REMOTE_POLL_MS : 0, keepPreviousData: true },
  );
  return <View task={task} messages={data} failure={error && explain(error)} />;
}

export const TaskTranscript = ({ task }: { task: Task }) =>
  task.task_remote ? <Remote task={task} /> : <Local task={task} />;
