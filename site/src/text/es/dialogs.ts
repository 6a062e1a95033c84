import type { BadEntry } from "../../engine/types";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { grades } from "./daily";
import { format, nDays } from "./format";

export const events = {
  pitch: "Programa un reparto para tu liga, con sus propias reglas, objetivo y clasificación.",
  none: "Quien administra esta liga no ha programado eventos.",
  schedule: "Programar un evento",
  name: "Nombre",
  secret: "Secreto",
  dealDetail: "Déjalo en blanco para un reparto con solución que nadie verá hasta que abra",
  opens: "Abre",
  opensDetail: "Déjalo en blanco para abrir ahora",
  closes: "Cierra",
  submit: "Programar",
  closesTooSoon: "Un evento debe cerrar después de abrir, y en el futuro.",
  tooLong: (days: number) => `Un evento puede estar abierto ${nDays(days)} como máximo.`,
  refused: "No se puede programar ese evento. Debe abrir en el plazo de un año.",
  madeAlready:
    "El evento quedó programado tal como lo enviaste al principio. Para cambiarlo, cancélalo y programa otro.",
  cancelThis: (name: string) => `Cancelar ${name}`,
  cancel: {
    title: "¿Cancelar este evento?",
    warning: "Se acaba para todos, junto con sus resultados.",
    yes: "Cancelar el evento",
    no: "Conservarlo",
  },
};

export const logs = {
  title: "Registros de partidas",
  pitch: "Un registro recoge en texto las jugadas de una partida. Envíalo a un amigo o guárdalo para verlo después.",
  copy: "Copiar registro",
  log: "Registro que quieres ver",
  logDetail: "Si no incluye el enlace a un reparto, se reproduce con las cartas que hay en la mesa",
  watch: "Ver",
  pasted: "Partida pegada",
  locked: "Partida clasificatoria: podrás ver sus registros cuando tengas tu resultado.",
  noDeal: "No hay cartas en la mesa para reproducirlo. Abre primero su reparto.",
  empty: "Ahí no hay ninguna jugada.",
  unreadable: ({ text, line, column }: BadEntry) =>
    `Línea ${line}, columna ${column}: “${text}” no es una jugada. Escribe jugadas como Kh, 6h+7s, D (robar), R (reponer), U (deshacer) o S (reiniciar).`,
  tooLong: "Eso es demasiado largo para ser un registro.",
  breaksRules: (at: number, why: string) => `La jugada ${format.number(at)} no se puede hacer en este reparto. ${why}`,
};

export const options = {
  title: "Opciones",
  language: "Idioma",
  browserLanguage: "El del navegador",
  modelMade: "Las traducciones las hizo un modelo de lenguaje.",
  languageMissing: "No se pudo descargar ese idioma. Inténtalo de nuevo cuando tengas conexión.",
  theme: "Tema",
  themes: { classic: "Mesa clásica", reef: "Arrecife" },
  scheme: "Apariencia",
  schemes: { auto: "Auto", light: "Clara", dark: "Oscura" },
  hand: "El mazo, junto a tu pulgar",
  hands: { left: "Izquierda", right: "Derecha" },
  switches: {
    fanWaste: { label: "Descarte en abanico", detail: "Muestra sus tres cartas superiores" },
    oneTap: { label: "Parejas con un toque", detail: "Si una carta solo tiene una pareja en juego, sale al instante" },
    hideClock: { label: "Ocultar el reloj", detail: "El tiempo nunca cuenta para la clasificación" },
    peekingHints: { label: "Las pistas ven el mazo", detail: "Hallan la victoria más corta, como nadie podría" },
    simpleFaces: { label: "Cartas sencillas", detail: "Solo el palo en grande, sin figuras ni más símbolos" },
    fourColours: { label: "Baraja de cuatro colores", detail: "Diamantes azules y tréboles verdes" },
    sound: { label: "Sonido", detail: "Cartas, parejas y victorias. Tu música sigue sonando" },
    vibration: { label: "Vibración", detail: "Un toque suave con cada pareja, fila despejada y victoria" },
    shortcuts: { label: "Atajos con letras", detail: "D roba, U deshace y H da una pista" },
  },
};

export const share = {
  share: "Compartir",
  copy: "Copiar",
  copied: "Copiado",
  copyThis: "Copia este texto",
  download: "Descarga",
  lookFor: (filename: string) => `Busca ${filename} entre tus descargas.`,
  noFile:
    "Si no está, este navegador bloquea las descargas, como ocurre en las apps de chat. Copia entonces el texto del archivo.",
};

export const chart = {
  bar: (label: string, count: number, isMine: boolean) =>
    isMine ? `${label}: ${format.number(count)}, contándote a ti` : `${label}: ${format.number(count)}`,
  whole: (title: string, bars: string[]) => `${title}. ${bars.join("; ")}`,
};

export const stats = {
  title: "Estadísticas",
  ruleSet: "Todas las partidas, según las reglas",
  againstPar: "Respecto al par",
  kinds: { dailies: "Diario", free: "Libre" },
  measuredWins: "Victorias",
  overPar: "Media sobre el par",
  averageSkill: "Destreza media",
  noResults: "Gana una partida sin el entrenador y la verás medida aquí.",
  trend: "Destreza, partida a partida",
  trendPicture: (skills: number[]) =>
    `Destreza en las últimas partidas, de la más antigua a la más reciente: ${skills.join(", ")}`,
  change(points: number, games: number): string {
    const last = format.plural(games, { one: "tu última partida", other: "tus últimas # partidas" });
    const before = format.plural(games, { one: "la anterior", other: "las # anteriores" });
    if (!points) return `Estable en ${last}.`;
    return `${points > 0 ? "Subió" : "Bajó"} ${Math.abs(points)} en ${last}, respecto a ${before}.`;
  },
  grade: (grade: number) => grades[grade - 1] ?? "",
  gradeColumns: ["Nivel", "Victorias", "Sobre el par"],
  wonOf: (won: number, played: number) => `${format.number(won)} de ${format.number(played)}`,
  played: "Partidas",
  won: "Ganadas",
  winRate: "% ganadas",
  fewestMoves: "Mín. jugadas",
  bestTime: "Mejor tiempo",
  chart: "Victorias por número de jugadas",
  noWins: "Aquí verás el gráfico de tus victorias.",
  assisted: (wins: number) =>
    format.plural(wins, {
      one: "# victoria con ayuda no cuenta para los récords.",
      other: "# victorias con ayuda no cuentan para los récords.",
    }),
  scope:
    "Los resultados de los retos diarios frente al par van con tu cuenta. La destreza y las demás cifras son solo de este dispositivo.",
  export: "Exportar",
  reset: "Borrar estadísticas",
  resetTitle: "¿Borrar las estadísticas?",
  resetText: "Se borran las cifras de las cuatro variantes. Tus resultados diarios y tu racha se conservan.",
  resetYes: "Borrar",
};

export const prompts = {
  giveUpTitle: "¿Abandonar?",
  giveUp: (score: Score) => `Terminarás con ${shortfall(score)}, y ese resultado no se puede cambiar.`,
  keepStreak: (deadline: number) =>
    `Aún podrás ganarlo después, antes del ${format.moment(deadline)}, y contará para tu racha.`,
  keepPlaying: "Seguir jugando",

  restartTitle: "¿Reiniciar?",
  restart: "Se reparten de nuevo las mismas cartas, con las jugadas y el reloj en cero.",
  restartDailyTitle: "¿Reiniciar el reto?",
  restartDaily: (moves: number) =>
    `Las cartas vuelven a su posición inicial. Cuenta como una jugada más, y ya llevas ${format.number(moves)}.`,
};
