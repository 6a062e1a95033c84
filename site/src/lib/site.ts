// What the operator has said about the site. The build writes it into the page.

const metaContent = (name: string) => document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;

/** The full URL of one of the site's addresses, such as "/?deal=1". The site may lie under any path. */
export function siteUrl(address: string): string {
  return new URL(`.${address}`, location.href).href;
}

export function siteName(): string {
  return metaContent("application-name") ?? "Pyramid Daily";
}

/** Each is an address, if the operator has given one. */
export function operatorLinks(): { contact?: string; terms?: string } {
  const terms = document.querySelector<HTMLLinkElement>("link[rel=terms-of-service]")?.href;
  return { contact: metaContent("contact"), terms };
}
