/** Keeps the user's and the system's git settings out of a repository of ours. */
export const GIT_ENV = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };

/** As `info/attributes`, this outranks the project's rules: bytes are stored and shown as they are. */
export const RAW_BYTES = "* -text -filter -ident -working-tree-encoding !eol diff=raw\n";

/** Neither copied nor put in a patch, even where no .gitignore says so, unless git tracks it. */
export const ALWAYS_IGNORED = [
  "node_modules",
  ".venv",
  "/venv",
  "__pycache__",
  ".pytest_cache",
  ".langgraph_api",
  ".DS_Store",
];
