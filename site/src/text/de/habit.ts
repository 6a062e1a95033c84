import { format } from "./format";

export const medals = {
  names: { perfect: "Diamantmedaille", gold: "Goldmedaille", silver: "Silbermedaille", bronze: "Bronzemedaille" },
  terms: { perfect: "genau Par", gold: "bis Par +5", silver: "bis Par +15", bronze: "jeder Sieg" },
};

// As they stand in a compound, hence "Sonnen".
const tiers = ["Sandstein", "Kupfer", "Lapis", "Sonnen"];

export const badges = {
  name: (tier: number) => (tier ? `${tiers[tier - 1]}-Abzeichen` : "Noch kein Abzeichen"),
  toNext: (points: number, tier: number) =>
    `Noch ${format.plural(points, { one: "# Punkt", other: "# Punkte" })} bis zum ${tiers[tier]}-Abzeichen`,
  complete: "Höher geht es nicht",
  points: "Medaillen bringen 4, 3, 2 und 1. Frühere Tage zählen mit.",
};

export const reminder = {
  title: "Erinnerung",
  pitch: "Trägt einen täglichen Termin in deinen Kalender ein. Das Spiel selbst schickt dir nie etwas.",
  time: "Um",
  add: "In meinen Kalender",
  blocked:
    "Hat sich dein Kalender nicht geöffnet, blockiert dieser Browser Downloads. Öffne diese Adresse in einem anderen.",
};
