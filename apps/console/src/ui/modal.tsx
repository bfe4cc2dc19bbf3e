import * as Dialog from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "./icon-button.tsx";

interface Props {
  title: string;
  place: "center" | "left" | "right";
  onClose(): void;
  children: ReactNode;
}

/** A dialog or a side sheet, open for as long as it is rendered. */
export function Modal({ title, place, onClose, children }: Props) {
  const [opener] = useState(document.activeElement as HTMLElement | null);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        {/* Radix's own overlay adds a style element, which the content security policy refuses. */}
        <div className="backdrop" />
        <Dialog.Content
          className={`modal ${place}`}
          aria-describedby={undefined}
          onCloseAutoFocus={() => opener?.focus()}
        >
          <header>
            <Dialog.Title dir="auto">{title}</Dialog.Title>
            <IconButton icon={X} label="Close" onClick={onClose} />
          </header>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
