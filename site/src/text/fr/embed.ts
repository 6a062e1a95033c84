export const embed = {
  fullSite: "Ouvrir le site complet",
  fullSiteHas: "Avec archives, statistiques et ligues",
  notSignedIn: "La connexion a échoué",
  reloadPage: "Rechargez la page pour réessayer. En invité, votre résultat ne compte pas pour votre compte ici.",
  playAsGuest: "Jouer en invité",
};
