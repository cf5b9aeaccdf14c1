/** Makes `kmsKeyName`, `kms_key_name` and `KMS key name` the same text, for filters. */
export function foldSpelling(text: string): string {
  return text.toLowerCase().replace(/[\s_-]+/g, "");
}
