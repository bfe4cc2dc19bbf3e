/** Builds the page and sends its files to the parent. A process of its own keeps Vite out of the server. */
import { resolve } from "node:path";
import { build, type Rolldown } from "vite";

const { output } = (await build({
  root: resolve(import.meta.dirname, ".."),
  base: "/ui/",
  configFile: false,
  envDir: false,
  logLevel: "error",
  build: {
    write: false,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // The SDK imports LangChain's tracers, which would add a third to the script and never run.
      treeshake: {
        moduleSideEffects: (id) =>
          /node_modules.(@langchain|langsmith)/.test(id) ? false : undefined,
      },
    },
  },
})) as Rolldown.RolldownOutput;

const files = output.map((file) => [
  file.fileName,
  Buffer.from(file.type === "chunk" ? file.code : file.source).toString("base64"),
]);
process.stdout.write(JSON.stringify(Object.fromEntries(files)));
