import { Defuddle } from "defuddle/node";
import { parseHTML } from "linkedom";
import { parse, serialize } from "parse5";

const FURNITURE =
  "nav, [role=navigation], [role=banner], [role=dialog], body > footer, " +
  "button, select, svg, iframe, noscript, template";

/** The main column of a page at `url`, or the whole of a file, which has no address. */
export async function htmlToMarkdown(html: string, url?: string): Promise<string> {
  // On its own, linkedom loses the text of a page that leaves out optional tags such as <body>.
  const complete = serialize(parse(html));
  // Defuddle makes each <h1> an <h2> too, but first drops a paragraph below it that has a date.
  const { document } = parseHTML(complete.replace(/(?<=<\/?)h1\b/g, "h2"));
  for (const element of document.querySelectorAll(FURNITURE)) element.remove();

  const { title, content } = await Defuddle(document, url, {
    markdown: true,
    contentSelector: url ? undefined : "body",
    // Otherwise it fetches from outside services, past the address guard.
    useAsync: false,
    removeImages: true,
    // These guess at clutter, and take dates, warnings, infoboxes and parts of manuals with it.
    removeExactSelectors: false,
    removePartialSelectors: false,
    removeContentPatterns: false,
    removeLowScoring: false,
  });
  return title && content.trim() ? `# ${title}\n\n${content}` : content;
}
