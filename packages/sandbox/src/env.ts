const { PATH = "/usr/bin:/bin", HOME, XDG_CONFIG_HOME } = process.env;

/** All that a program started on the host inherits from the server. */
export const hostEnv = {
  // pnpm puts this checkout's own tools first. They are not the project's.
  PATH: PATH.split(":")
    .filter((folder) => folder.startsWith("/") && !folder.includes("/node_modules/"))
    .join(":"),
  HOME,
  XDG_CONFIG_HOME,
};
