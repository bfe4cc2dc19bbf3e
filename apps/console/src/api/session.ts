import { create } from "zustand";
import { persist } from "zustand/middleware";

const modes = document.documentElement.dataset.modes?.split(" ") ?? [];
export const demoMode: boolean = modes.includes("demo");
export const multiUser: boolean = modes.includes("multiUser");

interface Session {
  token?: string;
  /** The server turned the last token down. */
  refused?: boolean;
}

export const useSession = create<Session>()(persist(() => ({}), { name: "sidework.session" }));

export const currentToken = (): string | undefined =>
  multiUser ? useSession.getState().token : undefined;

/** Loads the page anew, so that nothing of this user is left in the browser. */
export function signOut(): void {
  localStorage.clear();
  sessionStorage.clear();
  location.assign("/ui/");
}

addEventListener("storage", ({ key }) => {
  // Another tab signed in or out.
  if (key === null || key === "sidework.session") location.reload();
});
