import type { TaskStatus } from "@sidework/tasks/protocol";
import {
  Ban,
  CircleCheck,
  CircleDashed,
  CirclePlay,
  CircleX,
  Hand,
  type LucideIcon,
  TimerOff,
} from "lucide-react";

const LOOKS: Record<TaskStatus, [string, LucideIcon]> = {
  pending: ["Queued", CircleDashed],
  running: ["Running", CirclePlay],
  waiting: ["Needs you", Hand],
  success: ["Done", CircleCheck],
  error: ["Failed", CircleX],
  timeout: ["Timed out", TimerOff],
  cancelled: ["Cancelled", Ban],
};

export function StatusBadge({ status }: { status: TaskStatus }) {
  const [label, Icon] = LOOKS[status];
  return (
    <span className="badge" data-status={status}>
      <Icon />
      {label}
    </span>
  );
}
