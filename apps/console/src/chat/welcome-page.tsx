import { EXAMPLE_PROMPTS } from "@sidework/models/examples";
import { ArrowUpRight } from "lucide-react";
import { useLocation } from "wouter";
import { createConversation, titleFrom } from "../api/conversations.ts";
import { Page } from "../shell/page.tsx";
import logo from "../ui/logo.svg";
import { Failure } from "../ui/states.tsx";
import { useAction } from "../ui/use-action.ts";
import { Composer } from "./composer.tsx";
import { send } from "./outbox.ts";

export function WelcomePage() {
  const [, navigate] = useLocation();
  const { busy, failure, run } = useAction();

  async function begin(text: string): Promise<void> {
    const id = await createConversation(titleFrom(text));
    send(id, text);
    navigate(`/c/${id}`);
  }

  return (
    <Page title="New conversation">
      <div className="welcome">
        <img src={logo} alt="" width={44} height={44} />
        <h2>What should we work on?</h2>
        <p>Long jobs go to subagents in the background. Keep talking: results come to you.</p>
        <Composer draftKey="new" onSend={begin} />
        <div className="column examples">
          {EXAMPLE_PROMPTS.map((prompt) => (
            <button
              key={prompt}
              type="button"
              className="card"
              disabled={busy}
              onClick={() => run(() => begin(prompt))}
            >
              {prompt} <ArrowUpRight />
            </button>
          ))}
        </div>
        <Failure text={failure} />
      </div>
    </Page>
  );
}
