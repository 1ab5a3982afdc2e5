// Numbers and plurals, by the rules of a language.

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Grammar {
  number(value: number): string;
  /** The form for this count, with the count in place of its #. */
  plural(count: number, forms: Forms): string;
}

/** `digitsLike` is for a language whose number formats some browsers leave out. */
export function grammarOf(language: string, digitsLike = language): Grammar {
  const rules = new Intl.PluralRules(language);
  const number = new Intl.NumberFormat(digitsLike).format;
  return {
    number,
    plural: (count, forms) => (forms[rules.select(count)] ?? forms.other).replace('#', number(count)),
  };
}
