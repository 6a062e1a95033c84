import type { BadDeck, Illegal } from "../../engine/types";
import type { NameRefusal, Problem, WordedCode } from "../types";
import { byCards, ending, theCard, theCards } from "./cards";
import { capital, format } from "./format";

const serverTrouble = "O servidor está com problemas. Tente de novo daqui a pouco.";

function badName(reason: string | undefined, limit: number): string {
  const reasons: Record<NameRefusal, string> = {
    empty: "Digite um nome primeiro.",
    too_long: `O nome pode ter no máximo ${format.plural(limit, { one: "# caractere", other: "# caracteres" })}.`,
    bad_character: "Esse nome tem um caractere que não pode ser exibido com segurança. Tente sem ele.",
    offensive: "Esse nome pode ofender outros jogadores. Escolha outro.",
    reserved: "Esse nome é reservado pelo jogo. Escolha outro.",
  };
  return new Map(Object.entries(reasons)).get(reason ?? "") ?? "Esse nome não pode ser usado. Escolha outro.";
}

function illegalUpload(at: number, reason: string | undefined): string {
  return reason === "covered"
    ? `A jogada ${format.number(at)} tira uma carta que ainda está coberta.`
    : `A jogada ${format.number(at)} vai contra as regras.`;
}

function tooManyTries(waitMs: number): string {
  const minutes = Math.max(1, Math.ceil(waitMs / 60_000));
  return `Foram tentativas demais. Tente de novo em ${format.plural(minutes, { one: "um minuto", other: "# minutos" })}.`;
}

const absences: Record<string, string> = {
  cancelled: "O dono da liga cancelou esse evento.",
  not_member: "Você não está mais nessa liga.",
};

function problem({ code, reason, limit = 0, illegalAt = 0 }: Problem, waitMs: number): string {
  const most = (one: string, other: string) => format.plural(limit, { one, other });
  const sentences: Record<WordedCode, string> = {
    bad_date: "O servidor não reconhece essa data.",
    bad_deck: "O servidor não conseguiu ler o baralho.",
    bad_log: "O servidor não conseguiu ler as jogadas da partida.",
    bad_name: badName(reason, limit),
    unauthorized: "Este aparelho está desconectado da conta.",
    not_closed: "Isso fica oculto até o encerramento.",
    forbidden: "Só o dono da liga pode fazer isso.",
    not_found: absences[reason ?? ""] ?? "Isso não existe, ou deixou de existir.",
    not_open: "Esse ainda não abriu.",
    already_submitted: "Você já tem um resultado aí, e vale o primeiro.",
    league_full: `Esta liga já tem ${most("# membro", "# membros")}, que é o máximo.`,
    too_many_leagues: `Você já está em ${most("# liga", "# ligas")}, que é o máximo: saia de uma primeiro.`,
    too_many_passkeys: `Você já tem ${most("# chave", "# chaves")} de acesso, que é o máximo: remova uma primeiro.`,
    too_large: "Isso é mais do que o servidor aceita.",
    illegal_move: illegalUpload(illegalAt, reason),
    not_finished: "Essa partida ainda não terminou.",
    unwinnable: "Esse jogo não tem solução, então não pode virar desafio.",
    too_hard: "Esse jogo é complicado demais para comprovar o par. Tente outro.",
    rate_limited: tooManyTries(waitMs),
    unavailable: serverTrouble,
  };
  return (
    new Map(Object.entries(sentences)).get(code) ?? "O servidor não aceitou isso. Recarregue a página e tente de novo."
  );
}

function illegalMove({ reason, card = "", by = [], sum = 0 }: Illegal): string {
  const subject = capital(theCard(card));
  switch (reason) {
    case "wrong_sum":
      return `A dupla soma ${sum}, e não 13.`;
    case "not_a_king":
      return `${subject} não é um rei, então só sai em dupla.`;
    case "covered":
      return `${subject} ainda está cobert${ending(card)} ${byCards(by)}.`;
    case "not_in_play":
      return by.length ? `${subject} está no descarte, sob ${theCards(by)}.` : `${subject} ainda está no monte.`;
    case "already_removed":
      return `${subject} já saiu.`;
    case "stock_empty":
      return "O monte está vazio.";
    case "stock_not_empty":
      return "O monte ainda tem cartas para comprar.";
    case "waste_empty":
      return "O monte e o descarte estão vazios.";
    case "no_pass_left":
      return "Acabaram as voltas no monte.";
    case "nothing_to_undo":
      return "Não há nada para desfazer.";
    case "game_over":
      return "A partida acabou.";
    default:
      return "Isso não é uma jogada.";
  }
}

function badDeck(refusal: BadDeck): string {
  switch (refusal.reason) {
    case "not_a_card":
      return `Carta ${refusal.at} (linha ${refusal.line}, coluna ${refusal.column}): “${refusal.text}” não é uma carta. Escreva um valor (A, 2 a 10, J, Q ou K) e um naipe (c para paus, d para ouros, h para copas ou s para espadas), como Ah.`;
    case "wrong_cards": {
      const { count, missing, repeated } = refusal;
      const lacks = missing.length ? `; faltando: ${missing.join(" ")}` : "";
      const doubles = repeated.length
        ? `; ${repeated.length > 1 ? "repetidas" : "repetida"}: ${repeated.join(" ")}`
        : "";
      return `Um baralho precisa de 52 cartas diferentes, e este tem ${format.number(count)}${lacks}${doubles}.`;
    }
    case "too_long":
      return "Isso é longo demais para ser um baralho.";
    case "empty":
      return "Não há nenhuma carta aí. Um baralho precisa de 52.";
  }
}

export const errors = {
  unreachable: "Sem conexão com o servidor.",
  serverTrouble,
  problem,
  illegalMove,
  logIsFull: "Esta partida chegou ao limite de jogadas. Desista ou comece uma nova.",
  badDeck,
};
