import { MessageSquare } from "lucide-react";
import { Link } from "wouter";
import { titleOf } from "../api/records.ts";
import { useWorkspace } from "../api/workspace.ts";

export function ConversationLink({ id }: { id: string }) {
  const title = useWorkspace(({ conversations }) =>
    titleOf(conversations.find((conversation) => conversation.id === id)),
  );
  return (
    <Link className="origin" href={`/c/${id}`}>
      <MessageSquare /> <span className="clip">{title}</span>
    </Link>
  );
}
