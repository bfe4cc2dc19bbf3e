import { CircleAlert } from "lucide-react";
import { Fold } from "../ui/fold.tsx";
import { asText, plural } from "../ui/format.ts";
import type { Step } from "./entries.ts";

const failed = (step: Step): boolean => step.result?.status === "error";

/** A call's longest text argument, which is nearly always the one that tells what it does. */
function gist({ args }: Step): string {
  const texts = Object.values(args ?? {}).filter((value) => typeof value === "string");
  const short = texts.filter((text) => !text.includes("\n"));
  return (short.toSorted((a, b) => b.length - a.length)[0] ?? texts[0] ?? "").slice(0, 200);
}

function StepFold({ step }: { step: Step }) {
  const summary = (
    <>
      <code>{step.name}</code>
      <span className="clip">{gist(step)}</span>
      {failed(step) && <CircleAlert className="removed" role="img" aria-label="Failed" />}
    </>
  );
  return (
    <Fold className="step" summary={summary}>
      <div className="stack">
        <pre>{asText(step.args)}</pre>
        {step.result && <pre>{step.result.text}</pre>}
      </div>
    </Fold>
  );
}

/** Tool calls in a row, folded into one line. */
export function Steps({ steps }: { steps: Step[] }) {
  const folds = steps.map((step) => <StepFold key={step.key} step={step} />);
  if (steps.length === 1) return folds;
  const failures = steps.filter(failed).length;
  const summary = (
    <>
      {plural(steps.length, "tool call")}
      <code className="clip">{[...new Set(steps.map(({ name }) => name))].join(", ")}</code>
      {failures > 0 && <span className="removed">{failures} failed</span>}
    </>
  );
  return (
    <Fold className="step" summary={summary}>
      <div>{folds}</div>
    </Fold>
  );
}
