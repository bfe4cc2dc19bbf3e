import { Diff } from "../files/diff.tsx";
import { asText, revealHidden } from "../ui/format.ts";
import type { ProposedAction } from "./approval.ts";

/** Text as it stands, and from where a git diff begins in it, that diff. */
function TextOrDiff({ text, as: Tag }: { text: string; as: "p" | "pre" }) {
  const start = text.search(/^diff --git /m);
  const before = start < 0 ? text : text.slice(0, start).trim();
  return (
    <>
      {(before || start < 0) && <Tag>{revealHidden(before)}</Tag>}
      {start >= 0 && <Diff patch={text.slice(start)} />}
    </>
  );
}

/** Exactly what would run: every argument in full, and never as Markdown. */
export function ActionDetails({ action: { description, args } }: { action: ProposedAction }) {
  return (
    <>
      {description && <TextOrDiff text={description} as="p" />}
      {Object.entries(args).map(([name, value]) => (
        <div key={name} className="argument">
          <span className="label">{name}</span>
          {name === "diff" ? (
            <TextOrDiff text={asText(value)} as="pre" />
          ) : (
            <pre>{revealHidden(asText(value))}</pre>
          )}
        </div>
      ))}
    </>
  );
}
