import { memo } from "react";
import { Fold } from "../ui/fold.tsx";
import { revealHidden } from "../ui/format.ts";
import { Paged } from "../ui/paged.tsx";
import { type DiffFile, parseDiff } from "./parse-diff.ts";

const OPEN_FILES = 10;

function FileDiff({ file, startOpen }: { file: DiffFile; startOpen: boolean }) {
  const count = (kind: string) => file.lines.filter((line) => line.kind === kind).length;
  const summary = (
    <>
      <code>{revealHidden(file.name)}</code>
      <span className="added">+{count("added")}</span>
      <span className="removed">−{count("removed")}</span>
    </>
  );
  return (
    <Fold className="diff" summary={summary} startOpen={startOpen}>
      <Paged items={file.lines} size={300}>
        {(lines) =>
          lines.map(({ index, kind, text, number }) => (
            <div key={index} className={`line ${kind}`} data-number={number}>
              {revealHidden(text)}
            </div>
          ))
        }
      </Paged>
    </Fold>
  );
}

export const Diff = memo(({ patch }: { patch: string }) => (
  <div className="stack">
    <Paged items={parseDiff(patch)} size={100}>
      {(files) =>
        files.map((file, position) => (
          <FileDiff key={file.index} file={file} startOpen={position < OPEN_FILES} />
        ))
      }
    </Paged>
  </div>
));
