import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";

interface Props {
  taskId: string;
  file?: string;
  className?: string;
  children: ReactNode;
}

/** Opens a task, or one of its files, over the current page. */
export function TaskLink({ taskId, file, ...rest }: Props) {
  const [path] = useLocation();
  const search = new URLSearchParams({ task: taskId, ...(file && { file }) });
  return <Link href={`${path}?${search}`} {...rest} />;
}
