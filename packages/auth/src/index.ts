export { access } from "./access.ts";
export { auth } from "./auth.ts";
export { LOCAL_USER } from "./client.ts";
export { multiUser } from "./env.ts";
