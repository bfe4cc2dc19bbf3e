import { Inbox } from "lucide-react";
import { useWorkspace } from "../api/workspace.ts";
import { ConversationLink } from "../shell/conversation-link.tsx";
import { Page } from "../shell/page.tsx";
import { Paged } from "../ui/paged.tsx";
import { Empty } from "../ui/states.tsx";
import { RequestCard } from "./request-card.tsx";

export function InboxPage() {
  const requests = useWorkspace((workspace) => workspace.requests);
  return (
    <Page title="Inbox">
      <div className="page-body">
        <div className="column">
          {requests.length === 0 && (
            <Empty icon={Inbox} title="Nothing needs you">
              Questions and approvals from every conversation collect here.
            </Empty>
          )}
          <Paged items={requests} size={20}>
            {(shown) =>
              shown.map((request) => (
                <RequestCard key={request.key} request={request}>
                  <ConversationLink id={request.conversationId} />
                </RequestCard>
              ))
            }
          </Paged>
        </div>
      </div>
    </Page>
  );
}
