import { useEffect, useMemo } from "react";
import type { LiveThread } from "../api/use-thread.ts";
import { useNow } from "../ui/use-now.ts";
import { discard, type Outgoing, send, useOutbox } from "./outbox.ts";

/** A try that has not settled by then was cut off by a reload. */
const ABANDONED_MS = 35_000;

/** The user's messages that the conversation does not hold yet. Those that it holds are forgotten. */
export function useUnsent(conversationId: string, { saved, messages }: LiveThread): Outgoing[] {
  const outbox = useOutbox((state) => state.messages);
  useEffect(() => {
    const arrived = ({ id }: Outgoing) => saved?.some((message) => message.id === id) ?? false;
    if (outbox.some(arrived)) discard(arrived);
  }, [outbox, saved]);
  return useMemo(
    () =>
      outbox.filter(
        (sent) =>
          sent.conversationId === conversationId && !messages?.some(({ id }) => id === sent.id),
      ),
    [outbox, conversationId, messages],
  );
}

interface Props {
  message: Outgoing;
  /** What the message waits for, if anything. */
  waitsFor?: string;
  restingAt?: number;
}

export function Unsent({ message, waitsFor, restingAt = 0 }: Props) {
  const { id, conversationId, text, triedAt, acceptedAt } = message;
  const now = useNow(!acceptedAt);
  const lost = acceptedAt ? restingAt > acceptedAt : now - triedAt > ABANDONED_MS;
  const failure = message.failure ?? (lost ? "The supervisor did not get this." : undefined);
  return (
    <div className="unsent">
      <p className="bubble" dir="auto">
        {text}
      </p>
      {failure ? (
        <div className="row" role="alert">
          <span className="removed">{failure}</span>
          <button type="button" className="button" onClick={() => send(conversationId, text, id)}>
            Send again
          </button>
          <button
            type="button"
            className="button quiet"
            onClick={() => discard((other) => other.id === id)}
          >
            Discard
          </button>
        </div>
      ) : (
        waitsFor && <span className="muted">Queued until {waitsFor}</span>
      )}
    </div>
  );
}
