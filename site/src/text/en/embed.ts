/** The game in a frame of another site. */
export const embed = {
  fullSite: "Open the full site",
  fullSiteHas: "With the archive, statistics and leagues",
  notSignedIn: "You could not be signed in",
  reloadPage: "Reload the page to try again. As a guest, your result does not count for your account here.",
  playAsGuest: "Play as a guest",
};
