// What the operator has said about the site. The build writes it into the page.

const metaContent = (name: string) => document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;

export function siteName(): string {
  return metaContent("application-name") ?? "Pyramid Daily";
}
