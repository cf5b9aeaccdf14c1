/** A URL without the parts that can hold a credential: user, password, query and fragment. */
export function publicUrl(url: string): string {
  const parsed = URL.parse(url);
  if (!parsed?.host) return "a malformed URL";
  return `${parsed.protocol}//${parsed.host}${parsed.pathname.replace(/%2f/gi, "/")}`;
}
