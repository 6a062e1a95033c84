// A curl command for each route, and a live reply for those that need nothing of the reader's.
import { addDays, utcDate } from "../../lib/dates";
import { type Child, h, setText } from "../../lib/dom";
import { errors } from "../../text/en/errors";
import { reference as words } from "../../text/en/reference";
import { button } from "../../ui/buttons";
import { type Description, flatten, type Route } from "./openapi";

/** Other values are the reader's to supply, as shell variables. */
function samplesFor(path: string): Record<string, string> {
  // A solution is hidden until its date closes, which the day before yesterday has done at any hour.
  const date = path.endsWith("/solution") ? addDays(utcDate(Date.now()), -2) : "today";
  return { date, slot: "free" };
}

const variable = (name: string) => `$${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;

function urlOf(api: Description, { path }: Route): string {
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => samplesFor(path)[name] ?? variable(name));
  return `${location.origin}${api.servers[0]?.url}${filled}`;
}

/** The description's own example, or else the required fields with a blank for each. */
function bodyOf(api: Description, { requestBody }: Route): string | undefined {
  const json = requestBody?.content?.["application/json"];
  if (!json) return;
  const blanks = flatten(api, json.schema).required?.map((name) => [name, `<${name}>`]);
  return JSON.stringify(json.example ?? Object.fromEntries(blanks ?? []));
}

function curlOf(api: Description, route: Route): string {
  const body = bodyOf(api, route);
  const isImplied = route.method === (body ? "POST" : "GET");
  const lines = [
    `curl ${isImplied ? "" : `-X ${route.method} `}"${urlOf(api, route)}"`,
    route.security && '-H "Authorization: Bearer $TOKEN"',
    route.parameters.some(({ name }) => name === "If-None-Match") && "-H 'If-None-Match: *'",
    body && "-H 'Content-Type: application/json'",
    body && `-d '${body.replaceAll("'", "'\\''")}'`,
  ];
  return lines.filter(Boolean).join(" \\\n  ");
}

/** Only what stores nothing is run from the page. */
function isSafeToRun(api: Description, route: Route): boolean {
  const readsOnly = route.method === "GET" || route.path.startsWith("/verify");
  return readsOnly && !route.security && !urlOf(api, route).includes("$") && route.path !== "/openapi.json";
}

async function run(api: Description, route: Route): Promise<string> {
  const body = bodyOf(api, route);
  try {
    const headers = body ? { "Content-Type": "application/json" } : undefined;
    const response = await fetch(urlOf(api, route), { method: route.method, headers, body });
    return `HTTP ${response.status}\n${layOut(await response.json())}`;
  } catch {
    return errors.unreachable;
  }
}

/** Keeps a deck to one paragraph rather than 52 lines. */
function layOut(reply: unknown): string {
  return JSON.stringify(reply, null, 2).replace(/\[(\s+"\w\w",?)+\s+\]/g, (cards) => cards.replace(/\s+/g, " "));
}

export function example(api: Description, route: Route): Child {
  const command = curlOf(api, route);
  const reply = h("pre", { class: "reply", "aria-live": "polite" });
  const copy: HTMLElement = button(words.copy, async () => {
    const copied = await navigator.clipboard?.writeText(command).then(
      () => true,
      () => false,
    );
    setText(copy, copied ? words.copied : words.selectToCopy);
    setTimeout(() => setText(copy, words.copy), 2500);
  });
  const send = isSafeToRun(api, route) && button(words.run, async () => setText(reply, await run(api, route)));
  const bar = h("div", { class: "bar" }, h("span", {}, words.example), send, copy);
  return h("div", { class: "example" }, bar, h("pre", { class: "command" }, command), send && reply);
}
