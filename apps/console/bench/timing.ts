import type { Page } from "playwright-core";

/** Resolves to the clock's time at the first frame that shows `text` in an element that matches. */
export async function shownAt(page: Page, selector: string, text: string): Promise<number> {
  return page.evaluate(
    (wanted) =>
      new Promise<number>((resolve, reject) => {
        setTimeout(() => reject(new Error(`"${wanted.text}" never showed.`)), 60_000);
        const observer = new MutationObserver(check);
        function check(): void {
          const found = [...document.querySelectorAll(wanted.selector)];
          if (!found.some((element) => element.textContent.includes(wanted.text))) return;
          observer.disconnect();
          requestAnimationFrame(() => resolve(Date.now()));
        }
        observer.observe(document, { subtree: true, childList: true, characterData: true });
        check();
      }),
    { selector, text },
  );
}

/** Takes `count` measurements in turn, and gives their median and the worst. */
export async function sample(
  count: number,
  measure: (round: number) => Promise<number>,
): Promise<string> {
  const times: number[] = [];
  for (let round = 0; round < count; round++) times.push(Math.round(await measure(round)));
  times.sort((a, b) => a - b);
  return `median ${times[count >> 1]} ms, worst ${times.at(-1)} ms of ${count}`;
}
