import { useWorkspace } from "../api/workspace.ts";
import { Page } from "../shell/page.tsx";
import { formatTokens, plural } from "../ui/format.ts";
import { TaskBoard } from "./task-board.tsx";
import { tokensOfTasks } from "./usage.ts";

export function TasksPage() {
  const tasks = useWorkspace((workspace) => workspace.tasks);
  const note = `${plural(tasks.length, "task")} · ${formatTokens(tokensOfTasks(tasks))} tokens`;
  return (
    <Page title="All tasks" actions={<span className="muted">{note}</span>}>
      <div className="page-body">
        <TaskBoard tasks={tasks} showOrigin />
      </div>
    </Page>
  );
}
