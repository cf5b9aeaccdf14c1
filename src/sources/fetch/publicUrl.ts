/** A URL without the parts that can hold a credential: user, password, query and fragment. */
export function publicUrl(url: string): string {
  const parsed = URL.parse(url);
  return parsed?.host ? `${parsed.protocol}//${parsed.host}${parsed.pathname}` : "a malformed URL";
}
