import { posix } from "node:path";
import {
  applyGrepMaxCount,
  BaseSandbox,
  type DeleteResult,
  type EditResult,
  type ExecuteResponse,
  type FileDownloadResponse,
  type FileUploadResponse,
  type GlobResult,
  type GrepResult,
  type LsResult,
  type ReadResult,
  type WriteResult,
} from "deepagents";
import picomatch from "picomatch";
import { replaceText } from "./replace-text.ts";
import { type FileScript, runOnFile } from "./run-on-file.ts";
import type { Workspace } from "./workspace.ts";

export interface BackendDeps {
  /** Runs a job on the current task's workspace. */
  use<T>(job: (workspace: Workspace) => Promise<T>): Promise<T>;
  execute(command: string): Promise<ExecuteResponse>;
}

const READ: FileScript = { script: 'cat "$file"' };
const WRITE: FileScript = {
  script: 'mkdir -p "$(dirname "$file")" && cat > "$file"',
  writes: true,
};

/** `*.ts` matches at any depth, and `src/*.ts` from the folder that is searched. */
function matcher(glob: string, folder: string): (path: string) => boolean {
  const pattern = glob.replace(/^\.?\//, "");
  const matches = picomatch(pattern.includes("/") ? pattern : `**/${pattern}`, { dot: true });
  return (path) => matches(path) || matches(posix.relative(folder, `/${path}`));
}

/**
 * deepagents' file tools on a workspace. They run as scripts in its sandbox, take paths from the
 * project's root, and answer with relative ones. Unlike `BaseSandbox`'s, they never go through
 * `execute`, which may ask for approval, and searches stay out of dependencies and .git.
 */
export class WorkspaceBackend extends BaseSandbox {
  readonly id = "workspace";
  readonly #deps: BackendDeps;

  constructor(deps: BackendDeps) {
    super();
    this.#deps = deps;
  }

  #run(path: string, script: FileScript): ReturnType<typeof runOnFile> {
    return this.#deps.use((workspace) => runOnFile(workspace, path, script));
  }

  execute(command: string): Promise<ExecuteResponse> {
    return this.#deps.execute(command);
  }

  uploadFiles(files: [string, Uint8Array][]): Promise<FileUploadResponse[]> {
    return Promise.all(
      files.map(async ([path, input]) => {
        await this.#run(path, { ...WRITE, input });
        return { path, error: null };
      }),
    );
  }

  downloadFiles(paths: string[]): Promise<FileDownloadResponse[]> {
    return Promise.all(
      paths.map(async (path): Promise<FileDownloadResponse> => {
        const { bytes, error } = await this.#run(path, { ...READ, orMissing: true });
        return error ? { path, content: null, error } : { path, content: bytes, error: null };
      }),
    );
  }

  override async read(path: string, offset = 0, limit = 500): Promise<ReadResult> {
    const { data, error } = await this.readRaw(path);
    if (!data || !("mimeType" in data)) return { error };
    const { content, mimeType } = data;
    if (typeof content !== "string") return { content, mimeType };
    if (content === "") return { content: "System reminder: File exists but has empty contents" };
    if (content.includes("\0")) return { error: `${path} is binary or UTF-16. Use execute on it.` };

    const lines = content.replace(/\r?\n$/, "").split(/\r?\n/);
    if (offset >= lines.length) return { error: `${path} has only ${lines.length} lines.` };
    const endLine = Math.min(offset + limit, lines.length);
    return {
      content: lines.slice(offset, endLine).join("\n"),
      mimeType,
      totalLines: lines.length,
      startLine: offset + 1,
      endLine,
      nextOffset: endLine < lines.length ? endLine : undefined,
    };
  }

  /** `read` shows neither a BOM nor CRLF, so a file that is written anew keeps them. */
  override async write(path: string, content: string): Promise<WriteResult> {
    const start = await this.#run(path, {
      script: '[ ! -f "$file" ] || head -n 1 "$file" | head -c 65536',
      writes: true,
    });
    const firstLine = start.bytes.toString();
    const text = firstLine.endsWith("\r\n") ? content.replace(/\r?\n/g, "\r\n") : content;
    return super.write(
      path,
      firstLine.startsWith("\uFEFF") ? text.replace(/^\uFEFF?/, "\uFEFF") : text,
    );
  }

  override edit(path: string, from: string, to: string, all = false): Promise<EditResult> {
    return this.#deps.use(async (workspace) => {
      const { bytes } = await runOnFile(workspace, path, READ);
      const { result, occurrences } = replaceText(bytes, from, to, all);
      await runOnFile(workspace, path, { ...WRITE, input: result });
      return { path, occurrences, filesUpdate: null };
    });
  }

  override async delete(path: string): Promise<DeleteResult> {
    await this.#run(path, { script: 'rm -r "$file"', writes: true, onLink: true });
    return { path, filesUpdate: null };
  }

  override async ls(path: string): Promise<LsResult> {
    const script = `shopt -s dotglob nullglob; [ -d "$file" ] || { printf '%s\\0' "$file"; exit; }
      for name in "$file"/*; do [ -d "$name" ] && name+=/; printf '%s\\0' "$name"; done`;
    const names = (await this.#run(path, { script })).lines.filter((name) => name !== ".git/");
    return { files: names.map((name) => ({ path: name, is_dir: name.endsWith("/") })) };
  }

  override async glob(pattern: string, path = "/"): Promise<GlobResult> {
    const script = 'find -H "$file" -name .git -prune -o -type f -print0';
    const { lines, absolute } = await this.#run(path, { script });
    const names = lines.filter(matcher(pattern, absolute));
    return { files: names.sort().map((name) => ({ path: name, is_dir: false })) };
  }

  override async grep(
    pattern: string,
    path = "/",
    glob: string | null = null,
    maxCount: number | null = null,
  ): Promise<GrepResult> {
    const script = `grep -rHInF --null --exclude-dir=.git -e "$(cat)" "$file" | head -c 2000000`;
    const { bytes, absolute } = await this.#run(path, { script, input: pattern });
    const wanted = matcher(glob || "*", absolute);
    const matches = [...bytes.toString().matchAll(/^(?:\.\/)?([^\0\n]+)\0(\d+):(.{0,500})/gm)]
      .map(([, name = "", line, text = ""]) => ({ path: name, line: Number(line), text }))
      .filter((match) => wanted(match.path));
    return applyGrepMaxCount({ result: { matches, truncated: bytes.length >= 2e6 }, maxCount });
  }
}
