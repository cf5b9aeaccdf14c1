/**
 * The languages for which Pulumi generates a provider's SDK. Only these have docs, examples and
 * overrides of their own in the model. Any other language reads the base language's.
 */
export const SDK_LANGUAGES = ["typescript", "python"] as const;
export type SdkLanguage = (typeof SDK_LANGUAGES)[number];

/** Each language has a folder in `languages/`. `ABILITIES` says what it can do. */
export const ALL_LANGUAGES = [...SDK_LANGUAGES, "yaml"] as const;
export type Language = (typeof ALL_LANGUAGES)[number];

/** The language whose names are the schema's, and whose examples are in every source. */
export const BASE_LANGUAGE: Language = "typescript";

/** Overrides of a fact, for the languages in which it differs from the fact's usual key. */
export type ByLanguage<Value> = Partial<Record<Language, Value>>;

/** Asks each SDK language for a value. Gives nothing where none has one, so that nothing is stored. */
export function byLanguage<Value>(
  valueIn: (language: Language) => Value | undefined,
): ByLanguage<Value> | undefined {
  let values: ByLanguage<Value> | undefined;
  for (const language of SDK_LANGUAGES) {
    const value = valueIn(language);
    if (value !== undefined) (values ??= {})[language] = value;
  }
  return values;
}
