// The reference, drawn from the description that the API itself serves.
import type { Api } from "../../api/client";
import { type Child, fill, h } from "../../lib/dom";
import { messageOf } from "../../lib/errors";
import { common } from "../../text/en/common";
import { reference as words } from "../../text/en/reference";
import { button } from "../../ui/buttons";
import { errorGuide } from "./errors";
import { type Description, type Route, routesOf } from "./openapi";
import { inline, paragraphs } from "./prose";
import { methodBadge, routeEntry } from "./route";
import { typeEntry } from "./schemas";

interface Chapter {
  title: string;
  content: Child;
  routes?: Route[];
}

const idOf = (title: string) => title.toLowerCase().replaceAll(" ", "-");

function chaptersOf(api: Description): Chapter[] {
  const base = h("p", {}, words.base(h("code", {}, location.origin + api.servers[0]?.url)));
  const types = Object.entries(api.components.schemas).map(([name, schema]) => typeEntry(api, name, schema));
  const tagged = api.tags.map(({ name, description }) => {
    const routes = routesOf(api).filter(({ tags }) => tags.includes(name));
    return { title: name, routes, content: [paragraphs(description), routes.map((route) => routeEntry(api, route))] };
  });
  return [
    { title: words.overview, content: [paragraphs(api.info.description), base] },
    { title: words.tokens, content: h("p", {}, inline(words.tokenGuide)) },
    ...tagged,
    { title: words.errors, content: errorGuide(api) },
    { title: words.types, content: types },
  ];
}

function contents(chapters: Chapter[]): HTMLElement {
  const link = ({ operationId, method, path }: Route) =>
    h("li", {}, h("a", { href: `#${operationId}` }, methodBadge(method), " ", h("span", {}, path)));
  const lines = chapters.map(({ title, routes }) =>
    h("li", {}, h("a", { href: `#${idOf(title)}` }, title), routes && h("ul", {}, routes.map(link))),
  );
  return h("ul", {}, lines);
}

export async function showReference(api: Api): Promise<void> {
  const [main, nav] = ["reference", "contents"].map((id) => document.getElementById(id));
  if (!main || !nav) return;
  try {
    const chapters = chaptersOf(await api.request<Description>("GET", "/openapi.json"));
    fill(nav, contents(chapters));
    fill(
      main,
      chapters.map(({ title, content }) => h("section", { id: idOf(title) }, h("h2", {}, title), content)),
    );
    // The browser looked for the address's fragment before there was anything to find.
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  } catch (error) {
    fill(
      main,
      h("p", { class: "loading", role: "alert" }, words.notLoaded(messageOf(error))),
      button(common.tryAgain, () => showReference(api)),
    );
  }
}
