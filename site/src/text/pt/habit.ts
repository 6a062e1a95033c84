import { nPoints } from "./format";

export const medals = {
  names: {
    perfect: "Medalha perfeita",
    gold: "Medalha de ouro",
    silver: "Medalha de prata",
    bronze: "Medalha de bronze",
  },
  terms: { perfect: "no par", gold: "até 5 acima", silver: "até 15 acima", bronze: "toda vitória" },
};

const tiers = ["de Arenito", "de Cobre", "de Lazúli", "do Sol"];

export const badges = {
  name: (tier: number) => (tier ? `Insígnia ${tiers[tier - 1]}` : "Ainda sem insígnia"),
  toNext: (points: number, tier: number) => `Mais ${nPoints(points)} para a Insígnia ${tiers[tier]}`,
  complete: "A mais alta de todas",
  points: "As medalhas valem 4, 3, 2 e 1. Dias anteriores também contam.",
};

export const reminder = {
  title: "Criar lembrete",
  pitch: "Adiciona um evento diário à sua agenda. O jogo em si nunca envia nada para você.",
  time: "Horário",
  add: "Adicionar à minha agenda",
  blocked: "Se a sua agenda não abriu, este navegador bloqueia downloads. Abra este endereço em outro.",
};
