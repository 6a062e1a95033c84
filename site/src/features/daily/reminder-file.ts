export interface Reminder {
  title: string;
  url: string;
  /** The first date, and the time of day as "08:00". */
  from: string;
  time: string;
}

/** A daily event in iCalendar (RFC 5545). Its time has no zone, so it follows a player who travels, as the daily does. */
export function reminderFile({ title, url, from, time }: Reminder, now: number): string {
  const digits = (moment: string) => moment.replace(/[-:]|\.\d+/g, "");
  const summary = title.replace(/[\\;,]/g, "\\$&");
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Pyramid Daily//Reminder//EN",
    "BEGIN:VEVENT",
    // Adding it again then moves the event, and does not double it.
    `UID:reminder@${new URL(url).host}`,
    `DTSTAMP:${digits(new Date(now).toISOString())}`,
    `SEQUENCE:${Math.floor(now / 60_000)}`,
    `DTSTART:${digits(`${from}T${time.slice(0, 5)}:00`)}`,
    "DURATION:PT10M",
    "RRULE:FREQ=DAILY",
    "TRANSP:TRANSPARENT",
    `SUMMARY:${summary}`,
    `DESCRIPTION:${url}`,
    `URL:${url}`,
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    "TRIGGER:PT0M",
    `DESCRIPTION:${summary}`,
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${line}\r\n`).join("");
}
