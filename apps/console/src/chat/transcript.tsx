import { ArrowDown } from "lucide-react";
import {
  type MouseEvent,
  type ReactNode,
  useDeferredValue,
  useEffect,
  useMemo,
  useState,
} from "react";
import { flushSync } from "react-dom";
import { useStickToBottom } from "use-stick-to-bottom";
import type { Message } from "../api/messages.ts";
import { Fold } from "../ui/fold.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import { Markdown } from "../ui/markdown.tsx";
import { Failure, Loading } from "../ui/states.tsx";
import { type Entry, toEntries } from "./entries.ts";
import { NotificationCard } from "./notification-card.tsx";
import { Steps } from "./steps.tsx";

const FIRST_PAINT_ENTRIES = 8;
const FIRST_ENTRIES = 30;
const MORE_ENTRIES = 100;

function EntryView({ entry }: { entry: Entry }) {
  switch (entry.kind) {
    case "user":
      return (
        <p className="bubble" dir="auto">
          {entry.text}
        </p>
      );
    case "reply":
      return <Markdown text={entry.text} />;
    case "notification":
      return <NotificationCard notification={entry.notification} />;
    case "steps":
      return <Steps steps={entry.steps} />;
    case "note":
      return (
        <Fold className="step" summary={<span className="clip">{entry.text.slice(0, 200)}</span>}>
          <pre>{entry.text}</pre>
        </Fold>
      );
  }
}

function Entries({ messages }: { messages: Message[] }) {
  const entries = useMemo(() => toEntries(messages), [messages]);
  const [hidden, setHidden] = useState(Math.max(0, entries.length - FIRST_ENTRIES));
  const painted = useDeferredValue(true, false);
  const from = painted ? hidden : Math.max(0, entries.length - FIRST_PAINT_ENTRIES);
  const start = from < entries.length ? from : 0;

  function showEarlier(event: MouseEvent): void {
    const reading = event.currentTarget.nextElementSibling;
    flushSync(() => setHidden(Math.max(0, start - MORE_ENTRIES)));
    reading?.scrollIntoView({ block: "center" });
  }

  return (
    <>
      {painted && start > 0 && (
        <button type="button" className="button quiet more" onClick={showEarlier}>
          Show earlier messages
        </button>
      )}
      {entries.slice(start).map((entry) => (
        <EntryView key={entry.key} entry={entry} />
      ))}
    </>
  );
}

interface Props {
  label: string;
  messages?: Message[];
  failure?: string;
  working: boolean;
  /** When the user last sent a message, which takes them back to the end. */
  sentAt?: number;
  /** What follows the messages. */
  children: ReactNode;
}

/** The end of a thread's messages. It follows new ones unless the user has scrolled up. */
export function Transcript({ label, messages, failure, working, sentAt, children }: Props) {
  const scroll = useStickToBottom({ initial: "instant", resize: "instant" });
  const { scrollToBottom } = scroll;
  useEffect(() => {
    if (sentAt) scrollToBottom("instant");
  }, [sentAt, scrollToBottom]);
  return (
    <div className="transcript">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it. */}
      <div ref={scroll.scrollRef} role="log" aria-label={label} aria-busy={working} tabIndex={0}>
        <div ref={scroll.contentRef} className="column">
          {messages && <Entries messages={messages} />}
          {!messages && (failure ? <Failure text={failure} /> : <Loading />)}
          {messages && children}
          {messages && working && <span className="working" role="img" aria-label="Working" />}
        </div>
      </div>
      {!scroll.isAtBottom && (
        <IconButton
          className="to-end"
          icon={ArrowDown}
          label="Scroll to the end"
          onClick={() => scrollToBottom()}
        />
      )}
    </div>
  );
}
