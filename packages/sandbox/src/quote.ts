/** Makes each word one argument of a shell command, whatever it holds. */
export const quote = (...words: string[]): string =>
  words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
