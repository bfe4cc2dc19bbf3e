import { type SubmitEvent, useState } from "react";
import { useSession } from "../api/session.ts";
import { useWorkspace } from "../api/workspace.ts";
import logo from "../ui/logo.svg";
import { Failure } from "../ui/states.tsx";

export function SignIn() {
  const { refused } = useSession();
  const [text, setText] = useState("");

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const token = text.trim().replace(/^Bearer\s+/i, "");
    if (!/^[\w.-]+$/.test(token)) return void useSession.setState({ refused: true });
    useSession.setState({ token, refused: false });
    // A fresh page holds nothing of whoever was signed in before.
    if (useWorkspace.getState().loaded) location.reload();
  }

  return (
    <main className="welcome">
      <img src={logo} alt="" width={44} height={44} />
      <h1>Sign in to Sidework</h1>
      <p>Paste the access token that you were given. It is kept in this browser.</p>
      <form className="stack sign-in" onSubmit={submit}>
        <input
          type="password"
          aria-label="Access token"
          placeholder="Access token"
          required
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Failure text={refused ? "That token is not valid, or it has expired." : undefined} />
        <button type="submit" className="button primary">
          Sign in
        </button>
      </form>
    </main>
  );
}
