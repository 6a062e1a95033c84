import { nDays } from "./format";

export const common = {
  cancel: "Abbrechen",
  close: "Schließen",
  dismiss: "Ausblenden",
  done: "Fertig",
  loading: "Lädt …",
  tryAgain: "Noch mal",
  fillIn: "Füll erst dieses Feld aus.",
  blank: "–",
  you: "Du",
  anonymous: "Anonym",
  streak: "Serie",
  assisted: "Mit Hilfe",
  extraGame: "Extraspiel",
  moves: "Züge",
  par: "Par",
  cardsLeft: "Karten",
  time: "Zeit",
  rank: "Platz",
  player: "Name",
  score: "Ergebnis",
  currentStreak: "Aktuelle Serie",
  bestStreak: "Beste Serie",
};

export const frame = {
  games: "Spiele",
  daily: "Täglich",
  table: "Tisch",
  controls: "Spielsteuerung",
};

export const menu = {
  title: "Menü",
  today: "Tagesspiel",
  freePlay: "Freies Spiel",
  review: "Spiel analysieren",
  calendar: "Kalender",
  leaderboard: "Rangliste",
  gameLog: "Zuglisten",
  stats: "Statistik",
  account: "Konto",
  options: "Optionen",
  help: "Hilfe",
  privacy: "Datenschutz",
  streak: (days: number) => `Serie: ${nDays(days)}`,
  home: (site: string) => `Zurück zu ${site}`,
  feed: "Feed der Tagesspiele",
  api: "API für Entwickler",
};

export const privacy = {
  title: "Datenschutz",
  warning: "Ergebnisse sind unter Alias öffentlich.",
  warningWithName: "Ergebnisse sind mit deinem Namen öffentlich.",
  change: "Ändern",
  explained:
    "Deine Ergebnisse in Tagesspiel und Bonus sind öffentlich: Alle sehen Name, Ergebnis und nach Ablauf auch die Züge.",
  madeUp: "Der Name ist erfunden, bis du selbst einen wählst.",
  named: {
    label: "Namen öffentlich zeigen",
    detail: "Sonst steht „Anonym“ auf deinem Platz. Ligen sehen ihn weiter",
  },
  policy: "Was wie lange gespeichert wird",
  terms: "Bedingungen",
  contact: "Kontakt zum Betreiber",
  report: "Namen melden",
  reportQuestion: "Diesen Namen melden?",
  reportWarning: "Der Betreiber prüft ihn und kann ihn ausblenden.",
  reportYes: "Melden",
  reported: "Gemeldet. Danke!",
};

export const system = {
  storage: {
    refused: "Dieser Browser erlaubt kein Speichern. Du kannst weiterspielen, aber beim Verlassen ist dein Stand weg.",
    wiped:
      "Dieser Browser hat die Spieldaten gelöscht. Du kannst weiterspielen. Ein Notfallschlüssel holt deine Serie zurück.",
    damaged: "Einige Spieldaten waren beschädigt und nicht lesbar. Der Rest ist noch da, du kannst weiterspielen.",
  },
  coachFailed: "Der Coach startet nicht. Prüf die Verbindung und versuch es noch mal.",
  engineStalled: "Das Spiel lädt noch. Prüf deine Verbindung. Deine Eingaben bleiben erhalten.",
  partMissing: "Ein Teil des Spiels ließ sich nicht laden. Dein Stand ist gespeichert.",
  reload: "Neu laden",
  newVersion: "Eine neue Version ist da. Dein Spiel bleibt erhalten.",
  update: "Update",
  installPitch: "Deine Serie läuft! Leg das Spiel auf den Startbildschirm, dann hast du es immer zur Hand.",
  install: "Installieren",
};
