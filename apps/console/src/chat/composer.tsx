import { ArrowUp, Square } from "lucide-react";
import { type SubmitEvent, useEffect, useState } from "react";
import { IconButton } from "../ui/icon-button.tsx";
import { Failure } from "../ui/states.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useAction } from "../ui/use-action.ts";
import { keep } from "./keep.ts";

interface Props {
  /** Names the draft, which outlives a reload. */
  draftKey: string;
  /** The text stays in the box if this rejects. */
  onSend(text: string): Promise<void>;
  /** Given while there is a reply to stop. */
  onStop?(): Promise<void>;
}

export function Composer({ draftKey, onSend, onStop }: Props) {
  const key = `sidework.draft.${draftKey}`;
  const [text, setText] = useState(() => sessionStorage.getItem(key) ?? "");
  const sending = useAction();
  const stopping = useAction();
  useEffect(() => keep(sessionStorage, key, text), [key, text]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!text.trim() || sending.busy) return;
    sending.run(async () => {
      await onSend(text.trim());
      sessionStorage.removeItem(key);
      setText("");
    });
  }

  return (
    <div className="column composer">
      <Failure text={sending.failure ?? stopping.failure} />
      <form onSubmit={submit}>
        <TextBox
          label="Message"
          placeholder="Ask, or hand over some work…"
          autoFocus={matchMedia("(pointer: fine)").matches}
          value={text}
          onChange={setText}
        />
        {onStop && (
          <IconButton
            className="stop"
            icon={Square}
            label="Stop the reply"
            disabled={stopping.busy}
            onClick={() => stopping.run(onStop)}
          />
        )}
        <IconButton
          className="send"
          type="submit"
          icon={ArrowUp}
          label="Send"
          disabled={!text.trim()}
        />
      </form>
    </div>
  );
}
