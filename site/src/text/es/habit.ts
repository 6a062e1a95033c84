import { format } from "./format";

export const medals = {
  names: {
    perfect: "Medalla perfecta",
    gold: "Medalla de oro",
    silver: "Medalla de plata",
    bronze: "Medalla de bronce",
  },
  terms: { perfect: "en el par", gold: "hasta 5 más", silver: "hasta 15 más", bronze: "toda victoria" },
};

const tiers = ["de arenisca", "de cobre", "de lapislázuli", "del sol"];

export const badges = {
  name: (tier: number) => (tier ? `Insignia ${tiers[tier - 1]}` : "Aún sin insignia"),
  toNext: (points: number, tier: number) =>
    format.plural(points, {
      one: `Falta # punto para la insignia ${tiers[tier]}`,
      other: `Faltan # puntos para la insignia ${tiers[tier]}`,
    }),
  complete: "La más alta de todas",
  points: "Las medallas valen 4, 3, 2 y 1. Los días anteriores también cuentan.",
};

export const reminder = {
  title: "Recordatorio",
  pitch: "Añade un evento diario a tu propio calendario. El juego nunca te envía nada.",
  time: "Hora",
  add: "Añadir a mi calendario",
  blocked: "Si tu calendario no se abrió, este navegador bloquea las descargas. Abre esta dirección en otro.",
};
