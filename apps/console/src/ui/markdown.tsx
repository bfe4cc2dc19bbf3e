import { Check, Copy } from "lucide-react";
import { type ComponentProps, memo, useRef, useState } from "react";
import { ErrorBoundary } from "react-error-boundary";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import useSWRImmutable from "swr/immutable";
import { remarkCitations } from "../files/remark-citations.ts";
import { TaskLink } from "../tasks/task-link.tsx";
import { IconButton } from "./icon-button.tsx";

function Anchor({ href = "", children }: ComponentProps<"a">) {
  const [, taskId, file] = /^\/tasks\/([\w-]+)\/(.+)$/.exec(href) ?? [];
  if (taskId) {
    return (
      <TaskLink taskId={taskId} file={file}>
        {children}
      </TaskLink>
    );
  }
  if (href.startsWith("#")) return <a href={href}>{children}</a>;
  // Any other relative address would point into this server's API.
  if (!/^(https?|mailto):/i.test(href)) return children;
  return (
    <a href={href} target="_blank" rel="noreferrer" title={href}>
      {children}
    </a>
  );
}

function CodeBlock({ children }: ComponentProps<"pre">) {
  const block = useRef<HTMLPreElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    await navigator.clipboard.writeText(block.current?.textContent ?? "");
    setCopied(true);
    setTimeout(() => setCopied(false), 1500);
  };
  return (
    <div className="code-block">
      <pre ref={block}>{children}</pre>
      {navigator.clipboard && (
        <IconButton icon={copied ? Check : Copy} label="Copy code" onClick={copy} />
      )}
    </div>
  );
}

const COMPONENTS: Components = {
  a: Anchor,
  pre: CodeBlock,
  // Loading an image would tell its server what the address carries, so it becomes a link.
  img: ({ src, alt }) => <Anchor href={src}>{`Image: ${alt || src}`}</Anchor>,
  input: ({ checked }) => (
    <input type="checkbox" checked={checked} disabled aria-label={checked ? "Done" : "To do"} />
  ),
};

const loadHighlighter = async () => [(await import("./highlight.ts")).highlight];

/** Parsing more than this would freeze the page for seconds. */
const MAX_MARKDOWN_CHARS = 200_000;

/** Renders untrusted Markdown. HTML in it stays text, as does all of a text that cannot be parsed. */
export const Markdown = memo(({ text, citations }: { text: string; citations?: boolean }) => {
  const { data } = useSWRImmutable(/```|~~~/.test(text) && "highlighter", loadHighlighter);
  const plain = <pre>{text}</pre>;
  if (text.length > MAX_MARKDOWN_CHARS) return plain;
  return (
    <div className="markdown" dir="auto">
      <ErrorBoundary fallback={plain}>
        <ReactMarkdown
          remarkPlugins={citations ? [remarkGfm, remarkCitations] : [remarkGfm]}
          rehypePlugins={data}
          components={COMPONENTS}
        >
          {text}
        </ReactMarkdown>
      </ErrorBoundary>
    </div>
  );
});
