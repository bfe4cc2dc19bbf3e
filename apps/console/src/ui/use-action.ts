import { useState } from "react";
import { explain } from "../api/errors.ts";

export interface Action {
  busy: boolean;
  failure?: string;
  /** Never rejects: what `work` throws becomes `failure`. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** The state of a button that asks the server for something. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false });
  return {
    ...state,
    async run(work) {
      setState({ busy: true });
      await work().then(
        () => setState({ busy: false }),
        (error) => setState({ busy: false, failure: explain(error) }),
      );
    },
  };
}
