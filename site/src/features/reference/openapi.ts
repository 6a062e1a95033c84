// The part of OpenAPI 3.1 that the API's description uses.
export interface Schema {
  $ref?: string;
  type?: string;
  format?: string;
  description?: string;
  enum?: string[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  oneOf?: Schema[];
  allOf?: Schema[];
}

export interface Parameter {
  $ref?: string;
  name: string;
  in: string;
  required?: boolean;
  description?: string;
  schema: Schema;
}

/** A request's body, or a reply. */
export interface Message {
  $ref?: string;
  description?: string;
  headers?: Record<string, { description?: string }>;
  content?: Record<string, { schema: Schema; example?: unknown }>;
}

interface Operation {
  operationId: string;
  tags: string[];
  summary: string;
  description?: string;
  security?: unknown[];
  parameters?: Parameter[];
  requestBody?: Message;
  responses: Record<string, Message>;
}

const methods = ["get", "post", "put", "patch", "delete"] as const;

type PathItem = Partial<Record<(typeof methods)[number], Operation>> & { parameters?: Parameter[] };

export interface Description {
  info: { description: string };
  servers: { url: string }[];
  tags: { name: string; description: string }[];
  paths: Record<string, PathItem>;
  components: { schemas: Record<string, Schema> } & Record<string, Record<string, unknown>>;
}

export interface Route extends Operation {
  method: string;
  path: string;
  parameters: Parameter[];
}

export function nameOf(ref: string): string {
  return ref.slice(ref.lastIndexOf("/") + 1);
}

export function resolve<Node extends { $ref?: string }>(api: Description, node: Node): Node {
  const [, , kind = "", name = ""] = node.$ref?.split("/") ?? [];
  return (api.components[kind]?.[name] as Node | undefined) ?? node;
}

export function routesOf(api: Description): Route[] {
  return Object.entries(api.paths).flatMap(([path, item]) =>
    methods.flatMap((method) => {
      const operation = item[method];
      const parameters = [...(item.parameters ?? []), ...(operation?.parameters ?? [])].map((each) =>
        resolve(api, each),
      );
      return operation ? [{ ...operation, method: method.toUpperCase(), path, parameters }] : [];
    }),
  );
}

/** Follows a reference, and makes one object of an `allOf`. */
export function flatten(api: Description, schema: Schema): Schema {
  const parts = resolve(api, schema).allOf?.map((part) => flatten(api, part));
  if (!parts) return resolve(api, schema);
  return {
    ...parts[0],
    properties: Object.fromEntries(parts.flatMap((part) => Object.entries(part.properties ?? {}))),
    required: parts.flatMap((part) => part.required ?? []),
  };
}
