import { useEffect } from "react";
import { continueReply, renameConversation, stopReply, titleFrom } from "../api/conversations.ts";
import type { Conversation } from "../api/records.ts";
import type { LiveThread } from "../api/use-thread.ts";
import { useWorkspace } from "../api/workspace.ts";
import { RequestCard } from "../requests/request-card.tsx";
import { Failure } from "../ui/states.tsx";
import { useAction } from "../ui/use-action.ts";
import { Composer } from "./composer.tsx";
import { send } from "./outbox.ts";
import { Transcript } from "./transcript.tsx";
import { Unsent, useUnsent } from "./unsent.tsx";

function Unfinished({ id, error }: { id: string; error?: string }) {
  const { busy, failure, run } = useAction();
  const button = (
    <button
      type="button"
      className="button"
      disabled={busy}
      onClick={() => run(() => continueReply(id))}
    >
      {error ? "Try again" : "Continue"}
    </button>
  );
  if (error || failure) return <Failure text={failure ?? error}>{button}</Failure>;
  return <div className="row muted">The reply was stopped. {button}</div>;
}

export function Chat({ conversation, thread }: { conversation: Conversation; thread: LiveThread }) {
  const { id, title } = conversation;
  const { messages, runId, unfinished } = thread;
  const unsent = useUnsent(id, thread);
  const requests = useWorkspace((workspace) => workspace.requests).filter(
    (request) => request.conversationId === id,
  );
  const paused = requests.some((request) => !request.task);
  const working = Boolean(runId) || conversation.threadStatus === "busy";

  const opening = messages?.find((message) => message.type === "human")?.text;
  useEffect(() => {
    // Only a nicety for a conversation that another client began, so a failure can pass.
    if (!title && opening) renameConversation(id, titleFrom(opening)).catch(() => {});
  }, [id, title, opening]);

  const waitsFor = (position: number): string | undefined => {
    if (paused) return "you answer the supervisor";
    const behind = position > 0 || thread.live.draft || messages?.at(-1)?.type === "human";
    return working && behind ? "this reply ends" : undefined;
  };

  return (
    <>
      <Transcript
        label="Messages"
        messages={messages}
        failure={thread.failure}
        working={working}
        sentAt={unsent.at(-1)?.triedAt}
      >
        {unfinished && !working && <Unfinished id={id} error={unfinished.error} />}
        {unsent.map((message, position) => (
          <Unsent
            key={message.id}
            message={message}
            waitsFor={waitsFor(position)}
            restingAt={working ? undefined : thread.restingAt}
          />
        ))}
        {requests.map((request) => (
          <RequestCard key={request.key} request={request} />
        ))}
      </Transcript>
      <Composer
        draftKey={id}
        onSend={async (text) => send(id, text)}
        onStop={working ? () => stopReply(id) : undefined}
      />
    </>
  );
}
