export type Lang = "zh" | "en";

/** A phrase in Chinese and in English. */
export type Phrase = readonly [zh: string, en: string];

/** The language for a tag such as `zh-CN`, or else for the reader's locale. */
export function languageOf(tag?: string | null): Lang {
  const locale = tag || globalThis.navigator?.language || Intl.DateTimeFormat().resolvedOptions().locale;
  return /^zh/i.test(locale) ? "zh" : "en";
}

/** A phrase in one language, with the values in place of `{0}`, `{1}`… */
export function say(lang: Lang, phrase: Phrase, ...values: (string | number | bigint)[]): string {
  return phrase[lang === "zh" ? 0 : 1].replace(/\{(\d)\}/g, (field, index: string) =>
    String(values[Number(index)] ?? field),
  );
}

/** The value of a `lang` attribute for a language. */
export function tagOf(lang: Lang): string {
  return lang === "zh" ? "zh-Hans" : "en";
}
