import { FileDiff, FileText } from "lucide-react";
import { TaskLink } from "../tasks/task-link.tsx";

export function FileLinks({ taskId, files }: { taskId: string; files: string[] }) {
  if (files.length === 0) return null;
  return (
    <div className="row">
      {files.map((file) => (
        <TaskLink key={file} className="chip" taskId={taskId} file={file}>
          {file.endsWith(".patch") ? <FileDiff /> : <FileText />} {file}
        </TaskLink>
      ))}
    </div>
  );
}
