import { rich } from "../formats";
import type { Game, NamedDeal } from "../types";
import { format, nDays } from "./format";
import { dealName } from "./free-play";

const { moment, number, plural } = format;

export const account = {
  title: "Konto",
  guest: "Gast",
  saved: "Deine Spiele werden in deinem Konto gespeichert.",
  hereOnly: "Deine Spiele gibt es nur in diesem Browser.",
  wasSignedOut: <T>(name: T) => rich`Dieses Gerät wurde vom Konto ${name} abgemeldet.`,
  rename: "Umbenennen",
  renameNote: "Der Name steht in den Ranglisten und deinen Ligen.",
  ways: "Überall weiterspielen",
  data: "Deine Daten",
  signIn: { title: "Anmelden", detail: "Spielst du schon woanders?" },
  switchAccount: { title: "Bei anderem Konto anmelden", detail: "Wechseln oder beide vereinen" },
  download: { title: "Daten herunterladen", detail: "Alles, was über dich gespeichert ist" },

  welcomeBack: <T>(name: T) =>
    rich`Willkommen zurück, ${name}! Dieser Browser hatte die Spieldaten gelöscht. Deine Ergebnisse und deine Serie sind wieder da.`,
  expelled: "Dieses Gerät wurde abgemeldet. Wenn es das Konto noch gibt, holst du deine Serie per Anmeldung zurück.",

  deletion: {
    title: "Konto löschen",
    detail: "Das ist endgültig",
    question: "Dein Konto löschen?",
    warning:
      "Name, Serie, Verlauf, Spielstände und Ligaplätze werden für immer gelöscht, im Konto und auf diesem Gerät. Andere Geräte werden abgemeldet. Gewertete Ergebnisse bleiben ohne deinen Namen in den Ranglisten.",
    yes: "Ja, löschen",
    no: "Behalten",
    done: "Dein Konto ist gelöscht. Du kannst als Gast neu anfangen.",
  },

  devices: {
    title: "Geräte",
    detail: "Ansehen oder abmelden",
    note: "Das Abmelden wirkt sofort. Mit Passkey oder Notfallschlüssel lässt sich das Gerät wieder anmelden.",
    browserOn: (browser: string, system: string) => `${browser} auf ${system}`,
    unknown: "Ein anderes Programm",
    thisDevice: "Dieses Gerät",
    since: (at: string) => `Seit ${moment(at)}`,
    signOut: "Abmelden",
    signOutThis: "Dieses Gerät abmelden",
    signOutThat: (label: string) => `${label} abmelden`,
    thatQuestion: "Das Gerät abmelden?",
    thatWarning: (label: string) =>
      `${label} hat bis zur nächsten Anmeldung keinen Zugriff auf deinen Verlauf, deine Spielstände und Ligen.`,
    thisQuestion: "Dieses Gerät abmelden?",
    thisWarning:
      "Tagesspiele, Serie und Spielstände verschwinden von diesem Gerät, bleiben aber im Konto. Die Statistik dieses Geräts bleibt hier.",
    lastWayIn:
      "Das ist dein einziges Gerät, und du hast weder Passkey noch Notfallschlüssel. Deine Serie wäre für immer weg.",
    uploadsStay: "Ein Ergebnis, das sich vorher nicht senden lässt, bleibt auf diesem Gerät.",
    done: "Du bist abgemeldet.",
  },

  link: {
    title: "Gerät koppeln",
    detail: "Per QR-Code oder Kurzcode",
    how: "Scanne das mit deinem anderen Gerät. Oder wähle dort „Optionen“, „Konto“, dann „Anmelden“ und gib den Code ein.",
    qr: "Der Link als QR-Code",
    terms: <T>(left: T) => rich`Der Code gilt einmal und läuft in ${left} ab. Wer ihn hat, kommt in dein Konto.`,
    copyCode: "Code kopieren",
    copyLink: "Link kopieren",
    linked: (label: string) => `${label} ist gekoppelt`,
    linkedDetail: "Deine Serie und deine Spiele hast du jetzt auch dort.",
    expired: "Der Code ist abgelaufen.",
    renew: "Neuer Code",
  },

  passkeys: {
    title: "Passkeys",
    detail: "Per Displaysperre anmelden",
    pitch: "Ein Passkey meldet dich per Fingerabdruck, Gesicht oder Displaysperre an. Ganz ohne E-Mail und Passwort.",
    none: "Du hast noch keinen Passkey.",
    added: (at: string) => `Erstellt am ${moment(at)}`,
    add: "Passkey erstellen",
    remove: "Entfernen",
    removeThis: (label: string) => `${label} entfernen`,
    removeQuestion: "Diesen Passkey entfernen?",
    removeWarning: (label: string) =>
      `Der auf ${label} erstellte Passkey gilt dann nicht mehr. Geräte, die ihn genutzt haben, bleiben angemeldet.`,
    unsupported: "Dieser Browser kann keine Passkeys erstellen. Nimm einen Gerätecode oder Notfallschlüssel.",
    off: "Passkeys sind auf dieser Website ausgeschaltet. Nimm einen Gerätecode oder Notfallschlüssel.",
    notAdded: "Der Passkey ließ sich nicht erstellen. Versuch es noch mal.",
    refusals: {
      NotAllowedError: "Kein Passkey genutzt: Es wurde abgebrochen, oder dieses Gerät hat keinen für das Spiel.",
      InvalidStateError: "Dieses Gerät hat schon einen Passkey für dein Konto.",
      SecurityError:
        "Unter dieser Adresse gehen Passkeys nicht. Öffne das Spiel unter der üblichen oder nimm einen Code.",
    },
    failed: "Dieses Gerät konnte keinen Passkey nutzen. Es geht auch mit Gerätecode oder Notfallschlüssel.",
  },

  key: {
    title: "Notfallschlüssel",
    detail: (hasKey: boolean) => (hasKey ? "Du hast einen" : "Falls das Gerät verloren geht"),
    pitch:
      "Ein Notfallschlüssel holt Serie, Verlauf und Ligen zurück, wenn du dieses Gerät oder seine Daten verlierst.",
    hasOne: "Du hast einen. Er wird nie wieder angezeigt. Ersetze ihn, wenn er weg ist oder jemand ihn gesehen hat.",
    make: "Schlüssel erstellen",
    replace: "Schlüssel ersetzen",
    replaceQuestion: "Schlüssel ersetzen?",
    replaceWarning: "Der alte Schlüssel verfällt, sobald du den neuen gesichert hast. Deine Geräte bleiben angemeldet.",
    replaceYes: "Ersetzen",
    onlyTime: "Er wird nur dieses eine Mal angezeigt.",
    keepSafe: "Bewahre ihn sicher auf, nicht auf diesem Gerät.",
    whoever: "Wer ihn hat, kommt in dein Konto.",
    unconfirmed:
      "Der Server weiß noch nicht, dass du diesen Schlüssel gesichert hast, daher ersetzt er noch keinen älteren. Versuch es noch einmal.",
    copy: "Kopieren",
    save: "Als Datei sichern",
    file: (key: string, site: string, address: string) =>
      `Notfallschlüssel für ${site}\n\n${key}\n\nWähle auf ${address} „Optionen“, „Konto“, dann „Anmelden“.\n`,
    saved: "Ist gesichert",
    offer: (streak: number) =>
      `Deine Serie hält schon ${nDays(streak)}. Ein Notfallschlüssel rettet sie, falls dieser Browser dich vergisst.`,
    get: "Erstellen",
  },
};

export const signIn = {
  title: "Anmelden",
  pitch: "Hol Serie, Spiele und Ligen auf dieses Gerät. Hat es eigene Spiele, wirst du vorher gefragt.",
  byPasskey: "Mit Passkey anmelden",
  or: "oder",
  code: "Gerätecode oder Notfallschlüssel",
  whereFrom: "Den Gerätecode bekommst du auf deinem anderen Gerät unter „Konto“, „Gerät koppeln“.",
  wrongCode: "Der Code ist falsch, verbraucht oder abgelaufen.",
  wrongKey: "Der Notfallschlüssel ist falsch oder wurde ersetzt.",
  wrongPasskey: "Der Passkey ist hier unbekannt. Vielleicht wurde er entfernt.",
  expired: "Die Anmeldung ist abgelaufen. Bitte starte sie neu.",

  linkTitle: "Dieses Gerät koppeln",
  linkTerms: "Ein Link gilt einmal und 10 Minuten lang. Dein anderes Gerät kann einen neuen erstellen.",
  otherWay: "Anders anmelden",

  done: <T>(name: T) => rich`Angemeldet als ${name}.`,
  already: <T>(name: T) => rich`Schon als ${name} angemeldet.`,
  underWay: <T>(name: T) => rich`Angemeldet als ${name}. Deine Spiele kommen nach, sobald der Server erreichbar ist.`,
  leaguesLeft:
    "Deine Ergebnisse sind übertragen, aber nicht alle Ligen dieses Geräts hatten Platz. Verlass dafür eine Liga.",

  consent: {
    title: "Spiele auf diesem Gerät",
    who: <T>(name: T) => rich`Du meldest dich als ${name} an. Mach nur weiter, wenn du das bist.`,
    moving: (n: number) =>
      plural(n, { one: "# Tagesergebnis kommt ins Konto", other: "# Tagesergebnisse kommen ins Konto" }),
    movingDetail: (waiting: number) =>
      waiting
        ? `Plätze und Serie bleiben erhalten. Davon noch nicht gesendet: ${number(waiting)}.`
        : "Plätze und Serie bleiben erhalten.",
    shared: (n: number) => plural(n, { one: "# Ergebnis entfällt", other: "# Ergebnisse entfallen" }),
    sharedDetail:
      "Haben beide gespielt, gilt das Ergebnis, das zuerst beim Server war. Ein Sieg zählt trotzdem für die Serie.",
    unfinished: (n: number) =>
      plural(n, { one: "# offenes Spiel bleibt erhalten", other: "# offene Spiele bleiben erhalten" }),
    others: "Bonusspiele und Challenges ziehen mit um",
    othersDetail: "Hat das Konto dasselbe schon gespielt, gilt das erste Ergebnis.",
    unfinishedDetail: "Hat das Konto einen anderen Stand desselben Spiels, hast du die Wahl.",
    ownAccount: <T>(name: T) => rich`${name} ist ein eigenes Konto`,
    ownAccountDetail:
      "Überträgst du seine Ergebnisse, Spielstände und Ligen, wird es gelöscht, samt Passkeys, Notfallschlüssel und Anmeldungen anderer Geräte. Oder du lässt beide getrennt: Dieses Gerät meldet sich dort ab, und die Ergebnisse bleiben dort.",
    stranded: <T>(name: T) => rich`Dieses Gerät ist der einzige Zugang zu ${name}`,
    strandedDetail:
      "Überträgst du Ergebnisse, Spielstände und Ligen, bleiben sie erhalten. Lässt du beide Konten getrennt, ist die Serie für immer weg, außer du erstellst vorher einen Notfallschlüssel.",
    getKey: "Schlüssel erstellen",
    strandQuestion: "Diese Spiele für immer zurücklassen?",
    strandWarning:
      "Kein Passkey, kein Notfallschlüssel und kein anderes Gerät führt zu den Spielen und der Serie dieses Geräts. Niemand käme je wieder an sie heran.",
    strandYes: "Zurücklassen",
    dates: "Was beide gespielt haben",
    dateColumns: ["Spiel", "Gilt", "Entfällt"],
    apart: "Getrennt lassen",
    move: "Übertragen und anmelden",
  },
};

/** With its preposition, such as "im freien Spiel". */
function inGame(game: Game): string {
  if (game === "free") return "im freien Spiel";
  if (game === "challenge") return "in einer Challenge";
  return game === "today" ? "im heutigen Tagesspiel" : `im Tagesspiel vom ${format.shortDate(game.date)}`;
}

export const saves = {
  title: "Spielstände",
  two: (game: Game) => `Du hast ${inGame(game)} zwei Spielstände.`,
  choose: "Wählen",
  differ: (game: Game) =>
    `Deine Geräte haben ${inGame(game)} verschiedene Spielstände. Der gewählte ersetzt den anderen.`,
  changed: "Dein anderes Gerät hat gerade wieder gespeichert. Der Stand im Konto ist also neuer als eben.",
  resultStands: "Dein Ergebnis steht fest, egal welchen du behältst.",
  mine: { title: "Dieses Gerät", keep: "Vom Gerät nehmen" },
  theirs: { title: "Dein Konto", keep: "Vom Konto nehmen" },
  later: "Später",
  savedAt: (at: number) => `Stand: ${moment(at)}`,
  inProgress: (game: NamedDeal) => `In deinem Konto ist ein Spiel offen (${dealName(game)}).`,
};
