import { isWorking } from "@sidework/tasks/protocol";
import { Inbox, ListChecks, LogOut, ScrollText, SquarePen } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { titleOf } from "../api/records.ts";
import { multiUser, signOut } from "../api/session.ts";
import { useWorkspace } from "../api/workspace.ts";
import { IconButton } from "../ui/icon-button.tsx";
import { Paged } from "../ui/paged.tsx";
import { ThemeToggle } from "./theme-toggle.tsx";

export function Navigation({ onNavigate }: { onNavigate?(): void }) {
  const { conversations, tasks, requests } = useWorkspace();
  const [path] = useLocation();
  const working = tasks.filter((task) => isWorking(task.task_state.status));
  const busy = new Set(working.map((task) => task.parent_thread_id));
  const asking = new Set(requests.map((request) => request.conversationId));

  const item = (href: string, content: ReactNode) => (
    <li key={href}>
      <Link href={href} aria-current={path === href ? "page" : undefined} onClick={onNavigate}>
        {content}
      </Link>
    </li>
  );
  const places = [
    { href: "/", name: "New conversation", Icon: SquarePen, count: 0 },
    { href: "/inbox", name: "Inbox", Icon: Inbox, count: requests.length },
    { href: "/tasks", name: "All tasks", Icon: ListChecks, count: working.length },
    { href: "/audit", name: "Audit log", Icon: ScrollText, count: 0 },
  ];

  return (
    <nav aria-label="Main">
      <ul>
        {places.map(({ href, name, Icon, count }) =>
          item(
            href,
            <>
              <Icon />
              <span className="clip">{name}</span>
              {count > 0 && (
                <span className={href === "/inbox" ? "count urgent" : "count"}>{count}</span>
              )}
            </>,
          ),
        )}
      </ul>
      <h2 className="label">Conversations</h2>
      <div className="conversations">
        {conversations.length === 0 && <p className="muted">None yet.</p>}
        <Paged items={conversations.toSorted((a, b) => b.updatedAt - a.updatedAt)} size={50}>
          {(shown) => (
            <ul>
              {shown.map((conversation) =>
                item(
                  `/c/${conversation.id}`,
                  <>
                    <span className="clip" dir="auto">
                      {titleOf(conversation)}
                    </span>
                    {asking.has(conversation.id) ? (
                      <span className="dot" role="img" aria-label="Needs you" />
                    ) : (
                      busy.has(conversation.id) && (
                        <span className="dot busy" role="img" aria-label="Tasks running" />
                      )
                    )}
                  </>,
                ),
              )}
            </ul>
          )}
        </Paged>
      </div>
      <footer>
        <ThemeToggle />
        {multiUser && <IconButton icon={LogOut} label="Sign out" onClick={signOut} />}
      </footer>
    </nav>
  );
}
