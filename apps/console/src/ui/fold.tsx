import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

interface Props {
  summary: ReactNode;
  className?: string;
  startOpen?: boolean;
  children: ReactNode;
}

/** A disclosure that renders its content only while it is open. */
export function Fold({ summary, className = "", startOpen = false, children }: Props) {
  const [open, setOpen] = useState(startOpen);
  return (
    <details
      className={`fold ${className}`}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <ChevronRight className="chevron" />
        {summary}
      </summary>
      {open && children}
    </details>
  );
}
