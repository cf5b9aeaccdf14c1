/** Bad input or usage. Its message is shown as it is, with no stack trace, so it names the cause. */
export class InputError extends Error {
  override name = "InputError";
}
