import { measureConsole } from "./measure-console.ts";

for await (const [label, value] of measureConsole()) console.log(`${label.padEnd(58)}${value}`);
