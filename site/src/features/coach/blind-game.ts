import { ReplayViewer } from "../../board/replay";
import { h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";
import { Loader } from "../../ui/loader";
import { coachRefusal } from "./permission";

type Context = Needs<"analyses" | "challenges" | "dialogs" | "engine" | "results" | "sessions">;

export function showCoachGame(context: Context): void {
  const { sessions, analyses, engine, dialogs } = context;
  const session = sessions.current;
  if (!session) return;
  const loader = new Loader(async () => {
    const refusal = await coachRefusal(context, session.save);
    if (refusal) return h("p", {}, refusal);
    const { log } = await analyses.of("blind", session.save).answer;
    sessions.markAssisted(session.save);
    return [new ReplayViewer(engine, { ...session.save, log }).element, note(text.coach.ownGameNote, "centred")];
  });
  dialogs.open(text.coach.ownGame, loader.element, { look: "wide", isAboutGame: true });
}
