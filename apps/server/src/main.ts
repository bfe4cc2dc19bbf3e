/** `pnpm start`: the official Agent Server, with SQLite under it. */
import { enableCompileCache, flushCompileCache } from "node:module";

enableCompileCache();

const { prepareLaunch } = await import("@sidework/launch");
const launch = await prepareLaunch("start");
try {
  const { serve } = await import("./serve.ts");
  await serve(launch);
} catch (error) {
  if (needsTsx(error)) restartWithTsx();
  // Upstream's handler of uncaught errors would print this one and carry on.
  console.error("The server could not start.", error);
  process.exit(1);
}
await launch.announce();
flushCompileCache();

/** Node runs only some TypeScript: no enums, for one, and no imports without their extension. */
function needsTsx(error: unknown): boolean {
  const { code = "" } = error as NodeJS.ErrnoException;
  return (
    error instanceof SyntaxError || /^ERR_(MODULE|UNSUPPORTED|UNKNOWN_FILE|IMPORT)_/.test(code)
  );
}

/** `langgraph dev` always loads graphs with tsx. That slows the launch, so here it is plan B. */
function restartWithTsx(): void {
  const flag = `--import=${import.meta.resolve("tsx")}`;
  if (process.execArgv.includes(flag)) return;
  const args = [flag, ...process.execArgv, ...process.argv.slice(1)];
  process.execve?.(process.execPath, [process.execPath, ...args]);
}
