import { rich } from "../formats";
import type { Days } from "../types";
import { facts, format } from "./format";

const { moment, number, plural, shortDate } = format;

const members = (n: number) => plural(n, { one: "# miembro", other: "# miembros" });

export const leagues = {
  title: "Ligas",
  pitch: "Compite en el reto diario con gente que conoces. Las ligas son privadas: solo las ve quien tiene su enlace.",
  line: (count: number, isOwner: boolean) => facts(members(count), isOwner && "la administras tú"),
  start: { label: "Crear una liga", verb: "Crear", placeholder: "Su nombre" },
  join: { label: "Unirse a una liga", verb: "Unirme", placeholder: "Enlace o código" },
  deadInvite: "Esa invitación es incorrecta o se reemplazó. Pide un enlace nuevo a un miembro.",
  gone: "Esta liga cerró, o ya no estás en ella.",

  invited: <T>(league: T) => rich`Te invitaron a ${league}, una liga privada.`,
  invitedDetail: (count: number) =>
    plural(count, {
      one: "Su único miembro verá tu nombre y tus resultados diarios.",
      other: "Sus # miembros verán tu nombre y tus resultados diarios.",
    }),
  yourName: "Tu nombre",
  namePlaceholder: "O te ponemos uno",
  accept: "Unirme a la liga",
  playElsewhere: "Juego en otro dispositivo",

  show: "Mostrar",
  tabs: { day: "Día", week: "Semana", month: "Mes", events: "Eventos", members: "Grupo" },
  earlier: "Anterior",
  later: "Siguiente",
  today: "Hoy",
  week: (first: string, last: string) => `${shortDate(first)} – ${shortDate(last)}`,

  total: "Total",
  watch: "Ver",
  watchThis: (name: string) => `Ver la partida de ${name}`,
  overPar: (moves: number) => (moves ? format.signed(moves) : "Par"),
  capped: (score: string, overPar: number) => facts(score, `${number(overPar)} sobre el par, con tope`),
  missed: "No jugó",
  notYet: "Aún sin jugar",
  par: (n: number, par: number) => `El par del reto #${n} es ${par}.`,
  watchLater: (close: string) => `Podrás ver las partidas de los demás tras el cierre: ${moment(close)}.`,
  days: ({ won, resigned, missed, beforeJoining }: Days) =>
    facts(
      plural(won, { one: "# victoria", other: "# victorias" }),
      resigned > 0 && plural(resigned, { one: "# abandono", other: "# abandonos" }),
      missed > 0 && `${missed} sin jugar`,
      beforeJoining > 0 && `${beforeJoining} antes de unirse`,
    ),
  nobodyPlayed: {
    week: "Nadie de la liga ha jugado en esta semana.",
    month: "Nadie de la liga ha jugado en este mes.",
  },
  scoring:
    "Como en el golf, gana el total más bajo. Una victoria suma sus jugadas sobre el par, 30 como máximo. Abandonar suma 35. Un día sin jugar suma 40, igual que hoy hasta que juegues. Cada día anterior a tu llegada suma la media de la liga. Se cuenta desde el primer día en que jugó alguien de la liga. Solo valen los resultados enviados antes del cierre de cada reto.",

  members,
  owner: "Admin",
  invite: "Invitar a amigos",
  inviteLink: "Enlace de invitación",
  invitation: (name: string, site: string) => `Únete a “${name}”, mi liga de ${site}.`,
  renew: {
    label: "Renovar enlace",
    title: "¿Renovar la invitación?",
    warning: "El enlace anterior deja de servir. Los miembros siguen en la liga.",
    yes: "Renovar",
  },
  readKey: {
    title: "Clave de lectura",
    pitch:
      "Con una clave de lectura, la página o el bot de tu club puede mostrar las clasificaciones de esta liga mediante la API. No cuenta como miembro ni puede cambiar nada.",
    make: "Crear clave de lectura",
    replace: "Reemplazar la clave de lectura",
    replaces: "La liga ya tiene una. Si creas otra, la anterior deja de servir al instante.",
    onlyTime: "Solo se muestra esta vez.",
    copy: "Copiar clave",
  },
  leave: {
    label: "Salir de la liga",
    title: "¿Salir de esta liga?",
    asMember: "Sales de sus clasificaciones. Puedes volver con un enlace de invitación.",
    asOwner: <T>(heir: T) => rich`${heir} pasará a administrarla.`,
    asLast: "Eres su único miembro, así que se cerrará.",
    yes: "Salir",
  },
  close: {
    label: "Cerrar liga",
    title: "¿Cerrar esta liga?",
    warning: "Se acaba para todos, y para siempre. Cada miembro conserva sus resultados y su racha.",
    yes: "Cerrar liga",
  },
  remove: {
    label: (name: string) => `Quitar a ${name}`,
    title: "¿Quitar a este miembro?",
    warning: <T>(name: T) =>
      rich`${name} sale de las clasificaciones, pero puede volver a unirse mientras no renueves la invitación.`,
    yes: "Quitar",
  },
};
