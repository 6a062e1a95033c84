export const embed = {
  fullSite: "サイト全体を開く",
  fullSiteHas: "過去の問題、統計、リーグがあります",
  notSignedIn: "ログインできませんでした",
  reloadPage: "ページを再読み込みしてください。ゲストの結果は、このサイトのアカウントには記録されません。",
  playAsGuest: "ゲストとしてプレイ",
};
