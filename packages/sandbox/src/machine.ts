export interface TaskRef {
  taskId: string;
  user: string;
}

export interface RunOptions {
  input?: Uint8Array | string;
  /** Ends every process of the script. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  timeoutMs: number;
  /** Past this, the start and the end of the output are kept. */
  keepBytes: number;
}

export interface RunResult {
  stdout: Buffer;
  stderr: string;
  exitCode: number;
  truncated: boolean;
  /** The limit at which the script was ended, if it was. */
  stoppedBy?: "time" | "output";
}

/** Runs bash in one workspace: in its `root`, with its own `$HOME`, and its record in `$RECORD`. */
export interface Shell {
  /** The project's copy, by the path that commands see. */
  root: string;
  /** The folder that was copied, if any. */
  projectDir?: string;
  /** Why nothing confines this shell, and how to change that. */
  unconfined?: string;
  /** Only our own scripts are `trusted`, and only they may write to the record. */
  run(script: string, options: RunOptions & { trusted: boolean }): Promise<RunResult>;
}

/** Where workspaces live: on this machine, or with a hosting service. */
export interface Machine {
  /** One sentence on how commands are confined. */
  describe(): Promise<string>;
  find(name: string): Promise<Shell | undefined>;
  /** Replaces whatever an attempt that was cut off left behind. */
  create(name: string): Promise<Shell>;
  remove(name: string): Promise<void>;
  /** The workspaces that have gone unused for too long, where nothing else removes them. */
  expired?(only?: string): Promise<string[]>;
}

export interface MachineOptions {
  dataDir: string;
  /** Unset, a workspace starts empty. */
  projectDir?: string;
  allowedDomains: string[];
  keepDays: number;
}
