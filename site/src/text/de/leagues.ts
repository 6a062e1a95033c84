import { rich } from "../formats";
import type { Days } from "../types";
import { facts, format } from "./format";

const { moment, number, plural, shortDate } = format;

const members = (n: number) => plural(n, { one: "# Mitglied", other: "# Mitglieder" });

export const leagues = {
  title: "Ligen",
  pitch: "Tritt im Tagesspiel gegen Leute an, die du kennst. Eine Liga ist privat: Nur wer den Link hat, sieht sie.",
  line: (count: number, isOwner: boolean) => facts(members(count), isOwner && "du leitest sie"),
  start: { label: "Liga gründen", verb: "Gründen", placeholder: "Name der Liga" },
  join: { label: "Liga beitreten", verb: "Beitreten", placeholder: "Link oder Code" },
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
  playElsewhere: "Ich spiele schon woanders",

  show: "Zeigen",
  tabs: { day: "Tag", week: "Woche", month: "Monat", events: "Events", members: "Spieler" },
  earlier: "Früher",
  later: "Später",
  today: "Heute",
  week: (first: string, last: string) => `${shortDate(first)} – ${shortDate(last)}`,

  total: "Summe",
  watch: "Spiel",
  watchThis: (name: string) => `Spiel von ${name} ansehen`,
  overPar: (moves: number) => (moves ? format.signed(moves) : "Par"),
  capped: (score: string, overPar: number) => facts(score, `${number(overPar)} über Par, gekappt`),
  missed: "Verpasst",
  notYet: "Noch offen",
  par: (n: number, par: number) => `Tagesspiel #${n} hat Par ${par}.`,
  watchLater: (close: string) => `Die Spiele der anderen siehst du nach Ablauf: ${moment(close)}.`,
  days: ({ won, resigned, missed, beforeJoining }: Days) =>
    facts(
      `${won} gewonnen`,
      resigned > 0 && `${resigned} aufgegeben`,
      missed > 0 && `${missed} verpasst`,
      beforeJoining > 0 && `${beforeJoining} vor Beitritt`,
    ),
  nobodyPlayed: {
    week: "In dieser Woche hat hier niemand gespielt.",
    month: "In diesem Monat hat hier niemand gespielt.",
  },
  scoring:
    "Wie beim Golf führt die kleinste Summe. Bei einem Sieg zählen die Züge über Par, höchstens 30. Aufgeben zählt 35. Ein verpasster Tag zählt 40, auch der heutige, bis du spielst. Für Tage vor deinem Beitritt gilt der Schnitt der Liga. Gezählt wird ab dem ersten Tag, an dem hier jemand gespielt hat. Es gelten nur Ergebnisse, die vor Ablauf des Tagesspiels gesendet wurden.",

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
    make: "Schlüssel erstellen",
    replace: "Schlüssel ersetzen",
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
      rich`${name} verschwindet aus den Tabellen, kann aber wieder beitreten, bis du die Einladung erneuerst.`,
    yes: "Entfernen",
  },
};
