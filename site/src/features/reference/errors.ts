import type { Problem } from "../../api/types";
import { type Child, h } from "../../lib/dom";
import { reference as words } from "../../text/en/reference";
import type { Description } from "./openapi";
import { inline } from "./prose";

/** The description lists the codes. The types make sure that each has its status here, and its meaning in the catalogue. */
const statuses: Record<Problem["code"], number> = {
  bad_request: 400,
  bad_date: 400,
  bad_deck: 400,
  bad_log: 400,
  bad_name: 400,
  unauthorized: 401,
  not_closed: 403,
  forbidden: 403,
  not_found: 404,
  not_open: 404,
  method_not_allowed: 405,
  already_submitted: 409,
  league_full: 409,
  too_many_leagues: 409,
  too_many_passkeys: 409,
  stale_checkpoint: 412,
  too_large: 413,
  illegal_move: 422,
  not_finished: 422,
  unwinnable: 422,
  too_hard: 422,
  precondition_required: 428,
  rate_limited: 429,
  unavailable: 503,
};

export function errorGuide(api: Description): Child {
  const codes = (api.components.schemas.Problem?.properties?.code?.enum ?? []) as Problem["code"][];
  const lines = codes.map((code) => {
    const [status, meaning] = [statuses[code], words.codes[code]];
    const signature = h("p", { class: "signature" }, h("b", {}, code), " ", h("span", {}, status));
    return h("li", {}, signature, h("p", { class: "notes" }, inline(meaning)));
  });
  const problem = h("a", { href: "#type-Problem" }, "Problem");
  return [
    h("p", {}, words.errorGuide<Child>(problem, inline("`code`"), inline("`detail`"))),
    h("ul", { class: "fields codes" }, lines),
  ];
}
