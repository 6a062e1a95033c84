// One route's entry.
import { type Child, h } from "../../lib/dom";
import { reference as words } from "../../text/en/reference";
import { example } from "./examples";
import { type Description, flatten, type Message, type Route, resolve } from "./openapi";
import { inline, joined, paragraphs } from "./prose";
import { field, fields, tag, typeOf } from "./schemas";

export function methodBadge(method: string): HTMLElement {
  return h("span", { class: `method ${method.toLowerCase()}` }, method);
}

export function routeEntry(api: Description, route: Route): HTMLElement {
  const { operationId, summary, method, path, security, description } = route;
  const address = h("p", { class: "address" }, methodBadge(method), " ", h("code", {}, path));
  if (security) address.append(" ", h("a", { class: "badge", href: "#tokens" }, words.needsToken));
  return h(
    "article",
    { id: operationId, class: "route" },
    h("div", {}, h("h3", {}, h("a", { href: `#${operationId}` }, summary)), address, paragraphs(description)),
    example(api, route),
    h("div", {}, parameters(api, route), body(api, route), replies(api, route)),
  );
}

function parameters(api: Description, route: Route): Child {
  const lines = route.parameters.map(({ name, schema, in: place, required, description }) =>
    field(
      api,
      name,
      schema,
      [h("span", {}, words.parameterIn(place)), required && [" ", tag("required")]],
      description,
    ),
  );
  return lines.length > 0 && [h("h4", {}, words.parameters), h("ul", { class: "fields" }, lines)];
}

/** Such as "application/json: array of Game". */
function forms({ content = {} }: Message): Child {
  const each = Object.entries(content).map(([type, { schema }]) => words.sentAs(typeOf(schema), h("code", {}, type)));
  return each.length > 0 && h("p", { class: "notes" }, joined(each, words.or));
}

function body(api: Description, { requestBody }: Route): Child {
  const schema = requestBody?.content?.["application/json"]?.schema;
  if (!requestBody || !schema) return;
  const { description } = flatten(api, schema);
  return [h("h4", {}, words.body), forms(requestBody), paragraphs(description), fields(api, schema, "required")];
}

function replies(api: Description, { responses }: Route): Child {
  const successes = Object.entries(responses).filter(([status]) => status !== "default");
  const errors = words.otherStatus((label) => h("a", { href: "#errors" }, label));
  return [
    h("h4", {}, words.replies),
    successes.map(([status, message]) => reply(api, status, resolve(api, message))),
    h("p", { class: "notes" }, errors),
  ];
}

function reply(api: Description, status: string, message: Message): HTMLElement {
  const schema = message.content?.["application/json"]?.schema;
  const headers = Object.keys(message.headers ?? {}).map((name) => h("code", {}, name));
  const inside = [
    forms(message),
    headers.length > 0 && h("p", { class: "notes" }, words.headers(joined(headers, ", "))),
    schema && fields(api, schema, "always"),
  ];
  const title = [h("b", { class: "status" }, status), " ", inline(message.description)];
  return message.content
    ? h("details", { class: "answer" }, h("summary", {}, title), inside)
    : h("p", { class: "answer" }, title);
}
