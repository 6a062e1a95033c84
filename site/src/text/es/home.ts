import { facts, format, nDays } from "./format";

const { moment, number, shortDate } = format;

export const groups = {
  today: { title: "Hoy", detail: "El reto, el extra y días pasados" },
  freePlay: "Cualquier reparto, con cualquier regla",
  friends: { title: "Amigos", detail: "Ligas y desafíos" },
  stats: "Cómo progresa tu juego",
  options: "Cuenta, privacidad y aspecto",
  help: "Reglas, estrategia y respuestas",
  tools: "Herramientas",
  link: { label: "Abrir el enlace de un amigo", verb: "Abrir", placeholder: "Enlace o código" },
  readMore: "Para leer más",
  rulesPage: "Las reglas completas (en inglés)",
  strategyPage: "La guía de estrategia (en inglés)",
};

export const today = {
  toPlay: "Por jugar",
  news: "Desde tu última partida",
  done: "Hecho",
  par: (par: number) => `Par ${par}: las mínimas jugadas para ganarlo`,
  yesterday: (score: string) => `Ayer: ${score}`,
  unfinished: "El reto de ayer quedó sin terminar",
  passedBy: (names: string[], more: number) =>
    `${names.length + more > 1 ? "Te superaron" : "Te superó"} ${format.list(more ? [...names, `${number(more)} más`] : names)}`,
  rank: (rank: number, players: number) => `Puesto ${number(rank)} de ${number(players)}`,
  place: (league: string, rank: number, players: number) => `${league}: ${number(rank)} de ${number(players)}`,
  canSave: (days: number) => `Aún puedes salvar tu racha de ${nDays(days)}`,
  saveBy: (date: string, deadline: number) => `Gana el reto del ${shortDate(date)} antes del ${moment(deadline)}`,
  thenMore: (more: number) => `y luego ${number(more)} más`,
  ended: (days: number) => `Tu racha de ${nDays(days)} terminó`,
  startAnother: "Gana hoy para empezar otra",
  winForStreak: "gánalo para tu racha",
  event: (league: string) => `Hay un evento abierto en ${league}`,
  answered: "Respondieron a tu desafío",
  facts,
};

export const invitation = {
  beat: (name: string, moves: number) => `Supera las ${moves} jugadas de ${name || "tu amigo"}`,
  match: (name: string, moves: number) => `Iguala las ${moves} jugadas de ${name || "tu amigo"}`,
  outdo: (name: string) => `Gana donde ${name || "tu amigo"} no pudo`,
  pitch: "Tienes las mismas cartas. Quítalas en parejas que sumen 13, con las menos jugadas posibles.",
  watch: "Ver su partida",
  friend: "Tu amigo",
  ahead: "Quedaste por delante",
  behind: "Sigue por delante",
  level: "Empate",
  keepPlaying: "Seguir jugando en una liga",
  leagueName: "Rivales de cada día",
  yourName: "Tu nombre, como lo verán tus amigos",
  addName: "Añade tu nombre",
  seenAs: (name: string) => `Tus amigos te ven como ${name}`,
  sendBack: "Envíale este enlace. Cuando se una, cada uno verá a diario los resultados del otro.",
  more: "Más",
  copy: "Copiar el resultado",
};
