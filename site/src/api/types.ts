// Generated from the OpenAPI file by `npm run typecheck`. Only types are taken, so the build does not need it.
import type { components, operations } from "../../generated/api";

export type Schemas = components["schemas"];

export type Result = Schemas["Result"];
export type Problem = Schemas["Problem"];

type Json<Message> = Message extends { content: { "application/json": infer Body } } ? Body : never;
type Responses<Id extends keyof operations> = operations[Id]["responses"];

/** The JSON that an operation answers with when it succeeds. */
export type ReplyOf<Id extends keyof operations> = Json<Responses<Id>[keyof Responses<Id> & (200 | 201)]>;

/** The JSON that an operation takes. */
export type BodyOf<Id extends keyof operations> = Json<operations[Id]["requestBody"]>;
