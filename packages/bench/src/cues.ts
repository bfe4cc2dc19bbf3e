import type { ModelRequest, Reply } from "@sidework/testing";

/** A word that is sent through the server, and is expected at one role's model. */
export interface Cue {
  word: string;
  /** Resolves when the model first reads it. */
  heard: Promise<void>;
  /** The time of every model call that had it as news. */
  times: number[];
}

type Respond = () => Reply | Promise<Reply>;

/** The model's script. It answers a cue as it was told to, and anything else with one word. */
export class Cues {
  readonly #listeners = new Map<string, (at: number) => ReturnType<Respond> | undefined>();

  add(role: string, respond?: Respond): Cue {
    const word = `cue-${this.#listeners.size}`;
    const { promise: heard, resolve } = Promise.withResolvers<void>();
    const times: number[] = [];
    this.#listeners.set(`${role} ${word}`, (at) => {
      times.push(at);
      resolve();
      return respond?.();
    });
    return { word, heard, times };
  }

  readonly script = ({ model, news, at }: ModelRequest): ReturnType<Respond> => {
    const words = news.flatMap(({ content }) => content.match(/cue-\d+/g) ?? []);
    const replies = words.map((word) => this.#listeners.get(`${model} ${word}`)?.(at));
    return replies.find(Boolean) ?? { text: "Noted." };
  };
}

/** When the model first read the cue. */
export async function heardAt(cue: Cue): Promise<number> {
  await cue.heard;
  return Math.min(...cue.times);
}
