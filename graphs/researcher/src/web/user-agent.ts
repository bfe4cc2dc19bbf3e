/** Wikipedia, like many sites, turns away clients that do not say what they are. */
export const USER_AGENT = "Sidework/1.0 (self-hosted research agent)";
