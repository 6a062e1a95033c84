export const embed = {
  fullSite: "Ganze Website öffnen",
  fullSiteHas: "Mit Archiv, Statistik und Ligen",
  notSignedIn: "Die Anmeldung hat nicht geklappt",
  reloadPage: "Lade die Seite neu. Als Gast zählt dein Ergebnis nicht für dein Konto hier.",
  playAsGuest: "Als Gast spielen",
};
