import { InputError } from "../../model/InputError";

export class DownloadError extends InputError {
  constructor(
    message: string,
    /** Whether the server gave no verdict, so that an earlier copy may stand in. */
    readonly isOutage: boolean,
    /** Whether the server has no such thing, so that another may be asked. */
    readonly isMissing = false,
  ) {
    super(message);
  }
}

/** A URL without the parts that can hold a credential: user, password, query and fragment. */
export function publicUrl(url: string): string {
  const parsed = URL.parse(url);
  if (!parsed?.host) return "a malformed URL";
  return `${parsed.protocol}//${parsed.host}${parsed.pathname.replace(/%2f/gi, "/")}`;
}
