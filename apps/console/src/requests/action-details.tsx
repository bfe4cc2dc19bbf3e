import { Diff } from "../files/diff.tsx";
import { asText, revealHidden } from "../ui/format.ts";
import type { ProposedAction } from "./approval.ts";

/** Exactly what would run: every argument in full, and never as Markdown. */
export function ActionDetails({ action }: { action: ProposedAction }) {
  const { name, description, args } = action;
  return (
    <>
      <p>
        <code className="tool-name">{name}</code> {revealHidden(description ?? "")}
      </p>
      {Object.entries(args).map(([key, value]) =>
        key === "diff" && typeof value === "string" ? (
          <Diff key={key} patch={value} />
        ) : (
          <div key={key} className="argument">
            <span className="label">{key}</span>
            <pre>{revealHidden(asText(value))}</pre>
          </div>
        ),
      )}
    </>
  );
}
