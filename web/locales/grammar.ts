// Numbers and plurals, by the rules of a language.

export type LanguageCode = 'en' | 'lv' | 'az';

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Grammar {
  number(value: number): string;
  /** The form for this count, with the count in place of its #. */
  plural(count: number, forms: Forms): string;
}

/** Each is made at its first use: together they would take a tenth of the page's start. */
const rules: Partial<Record<LanguageCode, Intl.PluralRules>> = {};
const formats: Partial<Record<LanguageCode, Intl.NumberFormat>> = {};

export function grammarOf(language: LanguageCode): Grammar {
  const number = (value: number): string => {
    if (Number.isInteger(value) && value < 1000) return `${value}`;
    // Some browsers leave out the Azerbaijani number formats. The Latvian ones read alike.
    formats[language] ??= new Intl.NumberFormat(language === 'az' ? 'lv' : language);
    return formats[language].format(value);
  };
  const plural: Grammar['plural'] = (count, forms) => {
    rules[language] ??= new Intl.PluralRules(language);
    return (forms[rules[language].select(count)] ?? forms.other).replace('#', number(count));
  };
  return { number, plural };
}
