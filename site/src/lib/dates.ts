// Dates are "YYYY-MM-DD", which sorts in order. Arithmetic is in UTC, where every day has 24 hours.

export const hourMs = 3_600_000;
export const dayMs = 24 * hourMs;

/** The date at an instant, in UTC. */
export function utcDate(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10);
}

/** The date at an instant, in the device's time zone. */
export function localDate(ms: number): string {
  return utcDate(ms - new Date(ms).getTimezoneOffset() * 60_000);
}

/** The instant at which a date begins, in the device's time zone. */
export function localMidnight(date: string): number {
  return new Date(`${date}T00:00`).getTime();
}

export function addDays(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * dayMs);
}

export function earlier(a: string, b: string): string {
  return Date.parse(a) < Date.parse(b) ? a : b;
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function dayOfMonth(date: string): number {
  return Number(date.slice(8));
}

/** How many days of its week lie before a date. A week's first day is 1 for Monday, up to 7 for Sunday. */
export function daysIntoWeek(date: string, firstDay: number): number {
  return (new Date(date).getUTCDay() + 7 - firstDay) % 7;
}

export type Period = "day" | "week" | "month";

/** The first and last dates of the period that holds a date. A week is a league's, from Monday. */
export function span(period: Period, date: string): [first: string, last: string] {
  if (period === "day") return [date, date];
  const firstOfMonth = (within: string) => addDays(within, 1 - dayOfMonth(within));
  if (period === "month") return [firstOfMonth(date), addDays(firstOfMonth(addDays(firstOfMonth(date), 31)), -1)];
  const monday = addDays(date, -daysIntoWeek(date, 1));
  return [monday, addDays(monday, 6)];
}
