/** The languages that the game comes in, each by its own name. Each has a file in assets/locales. */
export const languages = {
  en: "English",
  es: "Español",
  pt: "Português",
  fr: "Français",
  de: "Deutsch",
  ru: "Русский",
  ja: "日本語",
  zh: "简体中文",
};

/** "es" for `es-MX`, and for `ES_mx` too. */
export const primaryOf = (tag: string): string =>
  tag
    .trim()
    .toLowerCase()
    .replace(/[-_].*/, "");
