import { ApiError } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { h } from "../../lib/dom";
import { messageOf } from "../../lib/errors";
import { text } from "../../text/text";
import { actions, button } from "../../ui/buttons";
import { icon } from "../../ui/icons";
import { type HostUser, isExpiry } from "./host-user";
import type { OuterPage } from "./outer-page";

/** The time that a page has to renew an expired token, before its user is troubled. */
const graceMs = 2500;

type Answer = "again" | "guest";

/**
 * Signs the page's user in, before anything of theirs is shown. While that fails it says why, and waits for another
 * token. It gives nobody if they choose to play as a guest. `words` resolves once there are words to say it in.
 */
export async function admit(
  user: HostUser,
  page: OuterPage,
  words: Promise<unknown>,
): Promise<Schemas["Credentials"] | undefined> {
  for (;;) {
    let answer: (given: Answer) => void = () => {};
    const answered = new Promise<Answer>((resolve) => {
      answer = resolve;
    });
    const unsubscribe = page.changed.subscribe(() => answer("again"));
    try {
      return await user.signIn();
    } catch (error) {
      await words;
      const panel = refusal(error, answer);
      const timer = setTimeout(() => document.body.append(panel), isExpiry(error) ? graceMs : 0);
      const given = await answered;
      clearTimeout(timer);
      panel.remove();
      if (given === "guest") return undefined;
    } finally {
      unsubscribe();
    }
  }
}

function refusal(error: unknown, answer: (given: Answer) => void): HTMLElement {
  const mayPass = error instanceof ApiError && error.mayPass;
  const way = mayPass
    ? button(text.common.tryAgain, () => answer("again"), "primary")
    : button(text.embed.playAsGuest, () => answer("guest"));
  return h(
    "div",
    { class: "panel", role: "main" },
    icon("warning"),
    h("h2", {}, text.embed.notSignedIn),
    h("p", { role: "alert" }, mayPass ? messageOf(error) : text.embed.reloadPage),
    actions(way),
  );
}
