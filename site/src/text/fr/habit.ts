import { nPoints } from "./format";

export const medals = {
  names: {
    perfect: "Médaille parfaite",
    gold: "Médaille d’or",
    silver: "Médaille d’argent",
    bronze: "Médaille de bronze",
  },
  terms: { perfect: "dans le par", gold: "jusqu’à +5", silver: "jusqu’à +15", bronze: "toute victoire" },
};

const tiers = ["Grès", "Cuivre", "Lapis", "Soleil"];

export const badges = {
  name: (tier: number) => (tier ? `Badge ${tiers[tier - 1]}` : "Pas encore de badge"),
  toNext: (points: number, tier: number) => `Encore ${nPoints(points)} pour le badge ${tiers[tier]}`,
  complete: "Il n’y a pas plus haut",
  points: "Les médailles valent 4, 3, 2 et 1. Les jours passés comptent aussi.",
};

export const reminder = {
  title: "Créer un rappel",
  pitch: "Ajoute un événement quotidien à votre agenda. Le jeu lui-même ne vous envoie jamais rien.",
  time: "Heure",
  add: "Ajouter à mon agenda",
  blocked:
    "Si votre agenda ne s’est pas ouvert, ce navigateur bloque les téléchargements. Ouvrez cette adresse dans un autre.",
};
