import { Auth } from "@langchain/langgraph-sdk/auth";

/** Applies whatever filters the test gave its user. */
export default new Auth().on("*", ({ user }) => user.filters);
