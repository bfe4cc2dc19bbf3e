import type { Root } from "mdast";
import { findAndReplace } from "mdast-util-find-and-replace";
import { visit } from "unist-util-visit";

/** Links each `[1]` in a report to the list item that starts with `[1]`, which is its source. */
export function remarkCitations(): (tree: Root) => void {
  return (tree) => {
    const sources = new Set<string>();
    visit(tree, "listItem", (item) => {
      const [paragraph] = item.children;
      const first = paragraph?.type === "paragraph" ? paragraph.children[0] : undefined;
      const number = first?.type === "text" && /^\[(\d+)\]/.exec(first.value)?.[1];
      if (!number) return;
      sources.add(number);
      item.data = { hProperties: { id: `source-${number}`, className: ["source"] } };
    });
    findAndReplace(
      tree,
      [
        /\[(\d+)(?:, unverified)?\]/g,
        (value: string, number: string) =>
          sources.has(number) && {
            type: "link",
            url: `#source-${number}`,
            children: [{ type: "text", value }],
          },
      ],
      { ignore: ["link", (node) => node.type === "listItem" && node.data !== undefined] },
    );
  };
}
