import { nDays } from "./format";

export const common = {
  cancel: "Cancelar",
  close: "Cerrar",
  dismiss: "Cerrar aviso",
  done: "Listo",
  loading: "Cargando…",
  tryAgain: "Reintentar",
  fillIn: "Completa primero este campo.",
  blank: "–",
  you: "Tú",
  anonymous: "Anónimo",
  streak: "Racha",
  assisted: "Con ayuda",
  extraGame: "Partida extra",
  moves: "Jugadas",
  par: "Par",
  cardsLeft: "Quedan",
  time: "Tiempo",
  rank: "Puesto",
  player: "Jugador",
  score: "Resultado",
  currentStreak: "Racha actual",
  bestStreak: "Mejor racha",
};

export const frame = {
  games: "Modos de juego",
  daily: "Diario",
  table: "Mesa",
  controls: "Controles del juego",
};

export const menu = {
  title: "Menú",
  today: "Reto de hoy",
  freePlay: "Juego libre",
  review: "Analizar esta partida",
  calendar: "Calendario",
  leaderboard: "Clasificación",
  gameLog: "Copiar o ver un registro",
  stats: "Estadísticas",
  account: "Cuenta",
  options: "Opciones",
  help: "Ayuda",
  privacy: "Privacidad",
  streak: (days: number) => `Racha de ${nDays(days)}`,
  home: (site: string) => `Volver a ${site}`,
  feed: "Feed de los retos diarios",
  api: "API para desarrolladores",
};

export const privacy = {
  title: "Privacidad",
  warning: "Resultados públicos, con nombre inventado.",
  warningWithName: "Resultados públicos, con tu nombre.",
  change: "Cambiar",
  explained:
    "Tus resultados en el reto diario y en el extra son públicos: cualquiera puede ver el nombre, el resultado y, tras el cierre, las jugadas.",
  madeUp: "El nombre es inventado hasta que elijas uno.",
  named: {
    label: "Mostrar mi nombre a todos",
    detail: "Si no, conservas tu puesto como Anónimo. Tus ligas lo siguen viendo",
  },
  policy: "Qué se guarda y por cuánto tiempo",
  terms: "Condiciones",
  contact: "Contactar al responsable",
  report: "Denunciar este nombre",
  reportQuestion: "¿Denunciar este nombre?",
  reportWarning: "El responsable del sitio lo revisará y podrá ocultarlo.",
  reportYes: "Denunciar",
  reported: "Denuncia enviada. Gracias.",
};

export const system = {
  storage: {
    refused: "Este navegador no deja guardar. Puedes seguir jugando, pero perderás tu progreso al salir.",
    wiped:
      "Este navegador borró los datos del juego. Puedes seguir jugando; una clave de recuperación te devuelve tu racha.",
    damaged:
      "Algunos datos guardados estaban dañados y no se pudieron leer. El resto se conserva y puedes seguir jugando.",
  },
  coachFailed: "El entrenador no pudo iniciarse. Revisa tu conexión y vuelve a intentarlo.",
  engineStalled: "El juego no ha terminado de cargar. Revisa tu conexión: tus toques no se pierden.",
  partMissing: "No se pudo cargar una parte del juego. Tu partida está guardada.",
  reload: "Recargar",
  newVersion: "Hay una nueva versión. Tu partida se conserva.",
  update: "Actualizar",
  installPitch: "¡Estás en racha! Añade el juego a tu pantalla de inicio y lo tendrás a un toque.",
  install: "Instalar",
};
