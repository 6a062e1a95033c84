// Numbers, plurals, lists and dates, as `Intl` writes them for a language in the browser's region.
import { once } from "../lib/once";

/** A phrase for each of a language's plural forms. "#" stands for the number. */
export type Plurals = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

const regionPart = /-([a-z]{2}|\d{3})\b/i;

/** The browser's region: the one that it gives with this language, or else the first that it gives at all. */
function regionFor(language: string, browsers: readonly string[]): string | undefined {
  const regional = browsers.filter((tag) => regionPart.test(tag));
  return (regional.find((tag) => tag.startsWith(`${language}-`)) ?? regional[0])?.match(regionPart)?.[1];
}

/** The standard's method, and the property that came before it. TypeScript knows neither. */
type WithWeek = Intl.Locale & { getWeekInfo?(): { firstDay: number }; weekInfo?: { firstDay: number } };

/** `home` is the locale that the language's words were written for. It serves if the browser names no region. */
export function formatsFor(home: string, browsers = globalThis.navigator?.languages ?? []) {
  const locale: WithWeek = new Intl.Locale(home, { region: regionFor(home.slice(0, 2), browsers) });
  // The first use of each takes some milliseconds, which the cards should not wait for.
  const numbers = once(() => new Intl.NumberFormat(locale));
  const plurals = once(() => new Intl.PluralRules(home));
  const lists = once(() => new Intl.ListFormat(home));
  const dates = (options: Intl.DateTimeFormatOptions) => {
    const format = once(() => new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" }));
    return (date: string) => format().format(Date.parse(date));
  };
  const number = (n: number) => numbers().format(n);
  return {
    number,
    /** Such as "9,999" and "10k". */
    shortNumber: (n: number) => (n > 9999 ? n.toLocaleString(locale, { notation: "compact" }) : number(n)),
    /** Such as "+4.5". */
    signedTenths: (n: number) => n.toLocaleString(locale, { signDisplay: "exceptZero", maximumFractionDigits: 1 }),
    signed: (n: number) => n.toLocaleString(locale, { signDisplay: "always" }),
    percent: (whole: number) => (whole / 100).toLocaleString(locale, { style: "percent" }),
    plural: (n: number, forms: Plurals) => (forms[plurals().select(n)] ?? forms.other).replace("#", number(n)),
    list: (items: string[]) => lists().format(items),
    shortDate: dates({ day: "numeric", month: "short" }),
    longDate: dates({ dateStyle: "long" }),
    month: dates({ month: "long", year: "numeric" }),
    weekdayInitial: dates({ weekday: "narrow" }),
    /** 1 for Monday, up to 7 for Sunday. */
    firstWeekday: () => (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1,
    /** An instant, in the device's time zone. */
    moment: (at: string | number) => new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
    duration,
  };
}

/** Such as "4:07" or "1:04:07". */
function duration(ms: number): string {
  const seconds = Math.floor(Math.max(ms, 0) / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (n: number) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** A sentence that holds elements, such as a player's name, which must stay apart from the words around it. */
export function rich<Part>(words: TemplateStringsArray, ...parts: Part[]): (string | Part)[] {
  return words.flatMap((word, i) => (i < parts.length ? [word, parts[i] as Part] : [word]));
}
