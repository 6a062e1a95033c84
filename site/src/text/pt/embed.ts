export const embed = {
  fullSite: "Abrir o site completo",
  fullSiteHas: "Com arquivo, estatísticas e ligas",
  notSignedIn: "Não foi possível entrar",
  reloadPage: "Recarregue a página para tentar de novo. Como visitante, seu resultado não vale para sua conta daqui.",
  playAsGuest: "Jogar como visitante",
};
