// Numbers and plurals, by the rules of a language.

export type LanguageCode = 'en' | 'lv' | 'az';

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Grammar {
  number(value: number): string;
  /** The form for this count, with the count in place of its #. */
  plural(count: number, forms: Forms): string;
}

export function grammarOf(language: LanguageCode): Grammar {
  const rules = new Intl.PluralRules(language);
  // Some browsers leave out the Azerbaijani number formats. The Latvian ones read alike.
  const number = new Intl.NumberFormat(language === 'az' ? 'lv' : language).format;
  return {
    number,
    plural: (count, forms) => (forms[rules.select(count)] ?? forms.other).replace('#', number(count)),
  };
}
