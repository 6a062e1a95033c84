export const embed = {
  fullSite: "Abrir el sitio completo",
  fullSiteHas: "Con archivo, estadísticas y ligas",
  notSignedIn: "No se pudo iniciar tu sesión",
  reloadPage: "Recarga la página para reintentarlo. Como invitado, tu resultado no cuenta para tu cuenta de aquí.",
  playAsGuest: "Jugar como invitado",
};
