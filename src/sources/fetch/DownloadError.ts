import { InputError } from "../../model/InputError";

export class DownloadError extends InputError {
  constructor(
    message: string,
    /** Whether the server gave no verdict, so that an earlier copy may stand in. */
    readonly isOutage: boolean,
  ) {
    super(message);
  }
}
