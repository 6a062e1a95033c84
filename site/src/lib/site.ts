// What the operator has said about the site. The build writes it into the page.

const metaContent = (name: string) => document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;

/** The full URL of one of the site's addresses, such as "/?deal=1". The site may lie under any path. */
export function siteUrl(address: string): string {
  return new URL(`.${address}`, location.href).href;
}

/** Whether this is /embed, which other sites frame. It has nothing of accounts that a player could be tricked into pressing. */
export function isEmbedded(): boolean {
  return document.body.classList.contains("embedded");
}

export function siteName(): string {
  return metaContent("application-name") ?? "Pyramid Daily";
}

export function siteTheme(): "classic" | "reef" {
  return metaContent("theme") === "reef" ? "reef" : "classic";
}

export function siteLogo(): string | undefined {
  return metaContent("logo");
}

/** The operator's other site, which this one links back to. */
export function siteHome(): { href: string; name: string } | undefined {
  const href = metaContent("home");
  const name = href?.match(/\/\/(?:www\.)?([^/:?#]*)/)?.[1];
  return href && name ? { href, name } : undefined;
}

/** Each is an address, if the operator has given one. */
export function operatorLinks(): { contact?: string; terms?: string } {
  const terms = document.querySelector<HTMLLinkElement>("link[rel=terms-of-service]")?.href;
  return { contact: metaContent("contact"), terms };
}
