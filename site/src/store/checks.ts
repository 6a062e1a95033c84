// Checks on stored data, which may have been damaged. Each is tied to the type that it checks.
import { type Card, orderedDeck } from "../engine/cards";
import { allRules } from "../engine/rules";

export interface Check<T> {
  (value: unknown): boolean;
  /** Never set. It makes the compiler refuse a check of a wider or a narrower type than the field's. */
  readonly checks?: (value: T) => T;
}

export const isText: Check<string> = (value) => typeof value === "string";
export const isFlag: Check<boolean> = (value) => typeof value === "boolean";
export const isWhole: Check<number> = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
export const isRuleSet = oneOf(...allRules);

export const isDeck: Check<Card[]> = (value) =>
  Array.isArray(value) && value.length === 52 && orderedDeck().every((card) => value.includes(card));

export const isDeckText: Check<string> = (value) => typeof value === "string" && isDeck(value.split(" "));

export function optional<T>(check: Check<T>): Check<T | undefined> {
  return (value) => value === undefined || check(value);
}

export function oneOf<const T>(...allowed: T[]): Check<T> {
  return (value) => allowed.includes(value as T);
}

export function listOf<T>(check: Check<T>): Check<T[]> {
  return (value) => Array.isArray(value) && value.every(check);
}

export function mapOf<T>(check: Check<T>): Check<Record<string, T>> {
  return (value) => isObject(value) && Object.values(value).every(check);
}

/** Needs a check for every field of the type. Other fields may be stored too, so that a release can add some. */
export function shape<T>(fields: { [Name in keyof Required<T>]: Check<T[Name]> }): Check<T> {
  const checks = Object.entries<(value: unknown) => boolean>(fields);
  return (value) => isObject(value) && checks.every(([name, check]) => check(value[name]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
