import { rich } from "../formats";
import { facts, format } from "./format";

const { moment, plural, shortDate } = format;

const members = (n: number) => plural(n, { one: "# Mitglied", other: "# Mitglieder" });

export const leagues = {
  title: "Ligen",
  pitch: "Tritt im Tagesspiel gegen Leute an, die du kennst. Eine Liga ist privat: Nur wer den Link hat, sieht sie.",
  line: (count: number, isOwner: boolean) => facts(members(count), isOwner && "du leitest sie"),
  name: "Name der Liga",
  start: { label: "Liga gründen", verb: "Gründen", placeholder: "Name der Liga" },
  join: "Liga beitreten",
  deadInvite: "Die Einladung ist falsch oder wurde ersetzt. Bitte ein Mitglied um einen neuen Link.",
  gone: "Diese Liga wurde aufgelöst, oder du bist nicht mehr dabei.",

  invited: <T>(league: T) => rich`Du bist in die private Liga ${league} eingeladen.`,
  invitedDetail: (count: number) =>
    plural(count, {
      one: "Ihr einziges Mitglied sieht dann deinen Namen und deine Tagesergebnisse.",
      other: "Ihre # Mitglieder sehen dann deinen Namen und deine Tagesergebnisse.",
    }),
  yourName: "Dein Name",
  namePlaceholder: "Oder überlass es uns",
  accept: "Liga beitreten",

  show: "Zeigen",
  tabs: { day: "Tag", week: "Woche", month: "Monat", events: "Events", members: "Spieler" },
  earlier: "Früher",
  later: "Später",
  today: "Heute",
  week: (first: string, last: string) => `${shortDate(first)} – ${shortDate(last)}`,

  points: "Punkte",
  watch: "Spiel",
  watchThis: (name: string) => `Spiel von ${name} ansehen`,
  noResult: "Kein gewertetes Ergebnis",
  notYet: "Noch offen",
  par: (n: number, par: number) => `Tagesspiel #${n} hat Par ${par}.`,
  watchLater: (close: string) => `Die Spiele der anderen siehst du nach Ablauf: ${moment(close)}.`,
  days: (played: number, won: number) =>
    facts(plural(played, { one: "# Tag gespielt", other: "# Tage gespielt" }), won > 0 && `${won} gewonnen`),
  nobodyPlayed: {
    week: "In dieser Woche hat hier niemand gespielt.",
    month: "In diesem Monat hat hier niemand gespielt.",
  },
  scoring:
    "Ein Sieg mit Par bringt 40 Punkte, jeder weitere Zug einen weniger, aber mindestens 10. Aufgeben bringt 5. Es zählen nur Ergebnisse ohne Hilfe, die vor Ablauf des Tagesspiels gesendet wurden.",

  members,
  owner: "Leitung",
  invite: "Freunde einladen",
  inviteLink: "Einladungslink",
  invitation: (name: string, site: string) => `Komm in meine Liga „${name}“ bei ${site}!`,
  renew: {
    label: "Link erneuern",
    title: "Einladung erneuern?",
    warning: "Der alte Link gilt dann nicht mehr. Die Mitglieder bleiben in der Liga.",
    yes: "Erneuern",
  },
  readKey: {
    title: "Leseschlüssel",
    pitch:
      "Mit einem Leseschlüssel kann die Website oder der Bot deines Clubs die Tabellen dieser Liga über die API zeigen. Er belegt keinen Platz und kann nichts ändern.",
    leagueId: "Liga-ID",
    make: "Schlüssel erstellen",
    replace: "Schlüssel ersetzen",
    turnOff: "Abschalten",
    replaces: "Die Liga hat schon einen. Mit einem neuen verfällt der alte sofort.",
    onlyTime: "Er wird nur dieses eine Mal angezeigt.",
    copy: "Kopieren",
  },
  leave: {
    label: "Liga verlassen",
    title: "Diese Liga verlassen?",
    asMember: "Du verschwindest aus den Tabellen. Mit einem Einladungslink kommst du wieder rein.",
    asOwner: <T>(heir: T) => rich`${heir} übernimmt die Leitung.`,
    asLast: "Du bist das einzige Mitglied, also wird sie aufgelöst.",
    yes: "Verlassen",
  },
  close: {
    label: "Liga auflösen",
    title: "Diese Liga auflösen?",
    warning: "Sie endet für alle und für immer. Alle behalten ihre Ergebnisse und ihre Serie.",
    yes: "Auflösen",
  },
  remove: {
    label: (name: string) => `${name} entfernen`,
    title: "Dieses Mitglied entfernen?",
    warning: <T>(name: T) =>
      rich`${name} verschwindet aus den Tabellen. Der Einladungslink wird ersetzt, der alte gilt dann nicht mehr.`,
    yes: "Entfernen",
  },
};
