/** The index could not be read. `title` and `message` are written for the user. */
export class IndexError extends Error {
  override name = "IndexError";

  constructor(
    readonly title: string,
    message: string,
  ) {
    super(message);
  }
}
