import * as Tabs from "@radix-ui/react-tabs";
import { SearchX } from "lucide-react";
import { useLocation, useSearchParams } from "wouter";
import { useWorkspace } from "../api/workspace.ts";
import { FileView } from "../files/file-view.tsx";
import { Modal } from "../ui/modal.tsx";
import { Empty } from "../ui/states.tsx";
import { TaskControls } from "./task-controls.tsx";
import { TaskFacts } from "./task-facts.tsx";
import { TaskTranscript } from "./task-transcript.tsx";

/** The task that the address names, with its transcript, files and controls. */
export function TaskSheet() {
  const [path, navigate] = useLocation();
  const [search, setSearch] = useSearchParams();
  const id = search.get("task");
  const task = useWorkspace(({ tasks }) => tasks.find((task) => task.id === id));
  if (!id) return null;

  const files = task?.task_state.files ?? [];
  const show = (tab: string) => {
    const file = files[Number(tab)];
    setSearch({ task: id, ...(file && { file }) }, { replace: true });
  };
  return (
    <Modal key={id} title={task?.task_title ?? "Task"} place="right" onClose={() => navigate(path)}>
      {task ? (
        <>
          <div className="task-summary">
            <TaskFacts task={task} />
          </div>
          <Tabs.Root
            className="tabs"
            value={`${files.indexOf(search.get("file") ?? "")}`}
            onValueChange={show}
          >
            <Tabs.List aria-label="Views of the task">
              {["Transcript", ...files].map((name, index) => (
                <Tabs.Trigger key={name} value={`${index - 1}`}>
                  {name}
                </Tabs.Trigger>
              ))}
            </Tabs.List>
            <Tabs.Content value="-1" tabIndex={-1}>
              <TaskTranscript task={task} />
            </Tabs.Content>
            {files.map((name, index) => (
              <Tabs.Content key={name} value={`${index}`} className="file">
                <FileView task={task} name={name} />
              </Tabs.Content>
            ))}
          </Tabs.Root>
          <TaskControls task={task} />
        </>
      ) : (
        <Empty icon={SearchX} title="No such task">
          It may have been deleted with its conversation.
        </Empty>
      )}
    </Modal>
  );
}
