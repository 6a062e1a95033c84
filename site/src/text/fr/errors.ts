import { cardValue } from "../../engine/cards";
import type { BadDeck, Illegal } from "../../engine/types";
import type { NameRefusal, Problem, WordedCode } from "../types";
import { feminine, theName, theNames } from "./cards";
import { capital, format } from "./format";

const { number, plural } = format;

const serverTrouble = "Le serveur rencontre un problème. Réessayez dans un instant.";

function badName(reason: string | undefined, limit: number): string {
  const reasons: Record<NameRefusal, string> = {
    empty: "Saisissez d’abord un nom.",
    too_long: `Un nom ne peut pas dépasser ${plural(limit, { one: "# caractère", other: "# caractères" })}.`,
    bad_character: "Ce nom contient un caractère impossible à afficher sans risque. Essayez sans.",
    offensive: "Ce nom pourrait choquer d’autres joueurs. Veuillez en choisir un autre.",
    reserved: "Ce nom est réservé au jeu. Veuillez en choisir un autre.",
  };
  const worded = Object.entries(reasons).find(([refusal]) => refusal === reason);
  return worded?.[1] ?? "Ce nom ne peut pas être utilisé. Veuillez en choisir un autre.";
}

function illegalUpload(at: number, reason: string | undefined): string {
  return reason === "covered"
    ? `Le coup ${number(at)} retire une carte encore couverte.`
    : `Le coup ${number(at)} enfreint les règles.`;
}

function tooManyTries(waitMs: number): string {
  const minutes = Math.max(1, Math.ceil(waitMs / 60_000));
  return `Trop de tentatives. Réessayez dans ${plural(minutes, { one: "une minute", other: "# minutes" })}.`;
}

const absences: Record<string, string> = {
  cancelled: "Ce tournoi a été annulé par l’admin de la ligue.",
  not_member: "Vous ne faites plus partie de cette ligue.",
};

function problem({ code, reason, limit = 0, illegalAt = 0 }: Problem, waitMs: number): string {
  const sentences: Record<WordedCode, string> = {
    bad_date: "Le serveur ne connaît pas cette date.",
    bad_deck: "Le serveur n’a pas pu lire le paquet.",
    bad_log: "Le serveur n’a pas pu lire les coups de la partie.",
    bad_name: badName(reason, limit),
    unauthorized: "Cet appareil est déconnecté.",
    not_closed: "Cela reste caché jusqu’à la clôture.",
    forbidden: "Cette action est réservée à l’admin de la ligue.",
    not_found: absences[reason ?? ""] ?? "Cela n’existe pas, ou plus.",
    not_open: "Ce n’est pas encore ouvert.",
    already_submitted: "Vous avez déjà un résultat pour cette donne, et c’est le premier qui compte.",
    league_full: `Cette ligue compte déjà ${number(limit)} membres, le maximum.`,
    too_many_leagues: `Vous êtes dans ${number(limit)} ligues, le maximum : quittez-en une d’abord.`,
    too_many_passkeys: `Vous avez ${number(limit)} clés d’accès, le maximum : supprimez-en une d’abord.`,
    too_large: "C’est trop volumineux pour le serveur.",
    illegal_move: illegalUpload(illegalAt, reason),
    not_finished: "Cette partie n’est pas terminée.",
    unwinnable: "Cette partie est impossible à gagner : elle ne peut pas servir de défi.",
    too_hard: "Cette partie est trop complexe pour en établir le par. Essayez une autre donne.",
    rate_limited: tooManyTries(waitMs),
    unavailable: serverTrouble,
  };
  const worded = Object.entries(sentences).find(([known]) => known === code);
  return worded?.[1] ?? "Le serveur a refusé la demande. Rechargez la page, puis réessayez.";
}

function illegalMove({ reason, card = "", by = [], sum = 0 }: Illegal): string {
  const [subject, e] = [capital(theName(card)), feminine(cardValue(card))];
  switch (reason) {
    case "wrong_sum":
      return `Cette paire fait ${sum}, et non 13.`;
    case "not_a_king":
      return `${subject} n’est pas un roi : il lui faut un partenaire.`;
    case "covered":
      return `${subject} est encore sous ${theNames(by)}.`;
    case "not_in_play":
      return by.length
        ? `${subject} est dans la défausse, sous ${theNames(by)}.`
        : `${subject} est encore dans la pioche.`;
    case "already_removed":
      return `${subject} a déjà été retiré${e}.`;
    case "stock_empty":
      return "La pioche est vide.";
    case "stock_not_empty":
      return "Il reste des cartes à piocher.";
    case "waste_empty":
      return "La pioche et la défausse sont vides.";
    case "no_pass_left":
      return "Il ne reste plus de tour de pioche.";
    case "nothing_to_undo":
      return "Il n’y a rien à annuler.";
    case "game_over":
      return "La partie est terminée.";
    default:
      return "Ce n’est pas un coup valable.";
  }
}

function badDeck(refusal: BadDeck): string {
  switch (refusal.reason) {
    case "not_a_card":
      return `Carte ${refusal.at} (ligne ${refusal.line}, colonne ${refusal.column}) : « ${refusal.text} » n’est pas une carte. Écrivez une valeur (A, 2 à 10, J, Q ou K) et une couleur (c pour trèfle, d pour carreau, h pour cœur, s pour pique), par exemple Ah.`;
    case "wrong_cards": {
      const { count, missing, repeated } = refusal;
      const lacks = missing.length ? ` ; il manque : ${missing.join(" ")}` : "";
      const doubles = repeated.length ? ` ; en double : ${repeated.join(" ")}` : "";
      return `Un paquet doit avoir 52 cartes différentes, et celui-ci en a ${number(count)}${lacks}${doubles}.`;
    }
    case "too_long":
      return "C’est trop long pour être un paquet.";
    case "empty":
      return "Ce texte ne contient aucune carte. Il en faut 52 dans un paquet.";
  }
}

export const errors = {
  unreachable: "Le serveur est injoignable.",
  serverTrouble,
  problem,
  illegalMove,
  logIsFull: "Cette partie a atteint le nombre maximal de coups. Abandonnez, ou lancez une nouvelle partie.",
  badDeck,
};
