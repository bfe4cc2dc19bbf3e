import { startServer, type TestServer } from "@sidework/testing";

/**
 * Runs `job` against a server of its own, on a free port and with its data in a temporary folder.
 * A failure is printed as one line and sets the exit code. Ctrl-C cleans up too.
 */
export async function withServer(
  options: Parameters<typeof startServer>[0],
  job: (server: TestServer) => Promise<void>,
): Promise<void> {
  const starting = startServer({ kind: "start", ...options });
  const stop = (): Promise<void> =>
    starting.then(
      (server) => server.stop(),
      () => {},
    );
  let isInterrupted = false;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      isInterrupted = true;
      stop().then(() => process.exit(130));
    });
  }
  try {
    await job(await starting);
  } catch (error) {
    if (isInterrupted) return;
    console.error(`\nFailed: ${(error as Error).message}`);
    process.exitCode = 1;
  }
  await stop();
}
