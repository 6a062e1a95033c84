// Holds the layout that CONTRIBUTING.md describes.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

/** A folder may import those before it. */
const floors = ["lib", "engine", "text", "store", "api", "ui", "board", "game", "shell", "parts", "features", "app"];
/** These start a page or a worker, so they alone may do something when they are loaded. */
const entryPoints = /^((index|embed|element|solver)\.ts|app\/workers\/)/;

const root = import.meta.dirname;
const nameOf = (path: string) => relative(root, path).replaceAll(sep, "/");
const sources = readdirSync(root, { recursive: true, encoding: "utf8" })
  .map((path) => nameOf(join(root, path)))
  .filter((name) => name.endsWith(".ts") && !/\.(test|d)\.ts$|^testing\//.test(name))
  .map((name) => ({ name, code: readFileSync(join(root, name), "utf8") }));

/** Lazy imports, and those of types, count too. */
const imports = new Map(
  sources.map(({ name, code }) => {
    const paths = ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName);
    const files = paths.map((path) => `${nameOf(resolve(root, dirname(name), path))}.ts`);
    return [name, files.filter((file) => sources.some((source) => source.name === file))];
  }),
);

function importsWhere(isWrong: (from: string[], to: string[]) => boolean): string[] {
  return [...imports].flatMap(([from, all]) =>
    all.filter((to) => isWrong(from.split("/"), to.split("/"))).map((to) => `${from} imports ${to}`),
  );
}

test("every folder has its floor, and imports only from below", () => {
  const folders = sources.filter(({ name }) => name.includes("/")).map(({ name }) => name.split("/")[0]);
  expect(new Set(folders)).toEqual(new Set(floors));
  expect(importsWhere(([from], [to]) => floors.includes(from) && floors.indexOf(to) > floors.indexOf(from))).toEqual(
    [],
  );
});

test("no feature imports another", () => {
  const isOtherFeature = (from, to) => from[0] === "features" && to[0] === "features" && to[1] !== from[1];
  expect(importsWhere(isOtherFeature)).toEqual([]);
});

test("every file of the features belongs to one of them", () => {
  expect(sources.map(({ name }) => name).filter((name) => /^features\/[^/]*$/.test(name))).toEqual([]);
});

test("only the app holds every service: a feature names those that it needs", () => {
  const holders = sources.filter(({ name, code }) => /\b(Account)?Services\b/.test(code) && !name.startsWith("app/"));
  expect(holders.map(({ name }) => name).sort()).toEqual(["features/account/needs.ts", "shell/needs.ts"]);
});

test("the game needs neither the board nor the widgets", () => {
  expect(importsWhere(([from], [to]) => from === "game" && ["board", "ui"].includes(to))).toEqual([]);
});

test("no file imports itself by way of others", () => {
  const cleared = new Set();
  const visit = (name, path) => {
    expect(path, `${[...path, name].join(" → ")}`).not.toContain(name);
    if (!cleared.has(name)) for (const next of imports.get(name)) visit(next, [...path, name]);
    cleared.add(name);
  };
  for (const { name } of sources) visit(name, []);
  expect(cleared.size).toBe(sources.length);
});

test("what runs before the dialogs have loaded uses none of their words", async () => {
  const later = new RegExp(`\\btext\\.(${Object.keys(await import("./text/en/later")).join("|")})\\b`);
  const early = new Set(["index.ts", "embed.ts"]);
  for (const name of early) for (const next of imports.get(name)) if (!/-screens\.ts$/.test(next)) early.add(next);
  expect(early).toContain("features/table/table.ts");
  expect(sources.filter(({ name, code }) => early.has(name) && later.test(code)).map(({ name }) => name)).toEqual([]);
});

test("importing a file does nothing, and no file keeps a variable", () => {
  const isDeclaration = (node) =>
    ts.isVariableStatement(node)
      ? node.declarationList.flags & ts.NodeFlags.Const
      : ts.isDeclarationStatement(node) || ts.isImportDeclaration(node);
  const deeds = sources
    .filter(({ name }) => !entryPoints.test(name))
    .flatMap(({ name, code }) =>
      ts
        .createSourceFile(name, code, ts.ScriptTarget.Latest, true)
        .statements.filter((node) => !isDeclaration(node))
        .map((node) => `${name}: ${node.getText()}`),
    );
  expect(deeds).toEqual([]);
});
