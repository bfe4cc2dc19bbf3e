const RUNNER =
  /^(vitest|jest|mocha|ava|tap|pytest|py\.test|unittest|tox|nox|rspec|phpunit|ctest|bats)$/;
const LAUNCHER =
  /^(npm|npx|pnpm|yarn|bunx?|deno|node|tsx|turbo|nx|playwright|python[\d.]*|uvx?|poetry|pipenv|hatch|pdm|cargo|go|make|just|mvnw?|gradlew?|dotnet|swift|mix|ruby|bundle|rake|rails|php|composer|dart|flutter|zig|bazel|sbt|bash|sh)$/;
const TEST_WORD = /(^|[^a-z])(tests?|spec|nextest)([^a-z]|$)/;
const NOT_A_RUN =
  /^(install|i|add|remove|pip|ls|list|why|view|build|lint|eslint|biome|prettier|tsc|ruff|mypy|fmt|py_compile|--(version|help|check|collect-only))$/;
/** Variables, keywords and wrappers that may stand before a program's name. */
const PREFIX = /^(\w+=.*|env|time|timeout|nice|exec|xvfb-run|if|then|do|!|-.*|\d+[smh]?)$/;

function isTest(simpleCommand: string): boolean {
  const words = simpleCommand.split(/[<>]/)[0]?.trim().split(/\s+/) ?? [];
  const [path = "", ...args] = words.slice(words.findIndex((word) => !PREFIX.test(word)));
  const program = path.split("/").at(-1) ?? "";
  if (args.some((arg) => NOT_A_RUN.test(arg))) return false;
  if (RUNNER.test(program) || (path.includes("/") && TEST_WORD.test(program))) return true;
  if (/^(npm t|make check|mvnw? verify|gradlew? check)$/.test(`${program} ${args[0]}`)) return true;
  return LAUNCHER.test(program) && args.some((arg) => RUNNER.test(arg) || TEST_WORD.test(arg));
}

/**
 * Whether a shell command runs tests, judged by the usual runners' names. If more commands follow
 * them, the exit code need not be the tests', and the files may have changed since.
 */
export function findTest(command: string): "last" | "followed" | undefined {
  const steps = command
    .replace(/\b(?:ba)?sh -l?c (['"])(.*?)\1/g, "$2")
    .replace(/<<-?\s*(['"]?)(\w+)\1(.*)\n[\s\S]*?^\s*\2$/gm, "$3")
    .replace(/'[^']*'|"(?:\\.|[^"\\])*"/g, (text) => (/\s/.test(text) ? "_" : text.slice(1, -1)))
    .replace(/\\\n|(^|\s)#.*|\d?>&\d|&(?=>)|[(){}]/gm, " ")
    .replace(/&\s*$/, "& wait")
    .split(/\|\||[;&\n]/)
    .filter((step) => step.trim());
  const index = steps.findLastIndex((pipeline) => pipeline.split("|").some(isTest));
  if (index < 0) return undefined;
  return index === steps.length - 1 ? "last" : "followed";
}
