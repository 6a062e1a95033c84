import { h } from "../../lib/dom";
import { operatorLinks } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { toggle } from "../../ui/forms";
import { Tasks } from "../../ui/tasks";

export function showPrivacy({ player, dialogs }: Needs<"dialogs" | "player">): void {
  const [words, tasks, { terms, contact }] = [text.privacy, new Tasks(), operatorLinks()];
  const change = async (isNamed: boolean) => {
    await tasks.of(() => player.setAnonymous(!isNamed))();
    showChoice();
  };
  const named = toggle(words.named.label, words.named.detail, !player.isAnonymous, change);
  const showChoice = () => Object.assign(named.querySelector("input") ?? {}, { checked: !player.isAnonymous });
  const link = (href: string | undefined, label: string) => href && h("p", {}, h("a", { class: "link", href }, label));
  const links = [link("privacy", words.policy), link(terms, words.terms), link(contact, words.contact)];
  // A player who exists may have a real name, such as one that a host gave.
  const madeUp = !player.identity && h("p", {}, words.madeUp);
  dialogs
    .open(words.title, [h("p", {}, words.explained), madeUp, named, tasks.error, links])
    .follow([player.changed], showChoice);
}
