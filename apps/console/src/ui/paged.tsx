import { type ReactNode, useState } from "react";

interface Props<Item> {
  items: Item[];
  size: number;
  children(shown: Item[]): ReactNode;
}

/** Shows the start of a long list, with a button for more. */
export function Paged<Item>({ items, size, children }: Props<Item>) {
  const [count, setCount] = useState(size);
  return (
    <>
      {children(items.slice(0, count))}
      {items.length > count && (
        <button type="button" className="button quiet more" onClick={() => setCount(count * 3)}>
          Show more ({items.length - count} left)
        </button>
      )}
    </>
  );
}
