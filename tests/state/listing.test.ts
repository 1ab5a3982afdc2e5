// The language of How's listing, and its colouring.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listingLanguage, switchLanguage } from '../../web/panel/how/listing';
import { renderProgram } from '../../web/panel/how/program';
import { LANGUAGE_IDS, setReadersLanguage } from '../../web/ui/programming-language';
import { runs } from '../wasm/arbitraries';

test('the author’s language wins until the reader switches in that panel', () => {
  const [plain, authored, other] = [undefined, 'python', 'python'].map((language) => ({
    panel: {},
    language,
  }));
  const shown = () => [plain, authored, other].map(listingLanguage);
  setReadersLanguage('stored', 'cpp');
  expect(shown()).toEqual(['cpp', 'python', 'python']);
  switchLanguage(authored.panel, 'cpp');
  expect(shown()).toEqual(['cpp', 'cpp', 'python']);
  switchLanguage(plain.panel, 'python');
  expect(shown()).toEqual(['python', 'python', 'python']);
});

// Students' programs are shown too, and may be anything.
test.each(LANGUAGE_IDS)('colouring as %s changes no line', (language) => {
  const unit = fc.constantFrom(...'\n\n \t"\'`\\#/*<>{}$=.a1ā😀', 'if', '"""', 'int');
  const programs = fc.string({ unit, maxLength: 30, size: 'max' }).filter((text) => text.trim() !== '');
  const textOf = (token) => token.values?.at(-1) ?? token;
  const keepsLines = (program) => {
    const [items] = renderProgram({ program, language }).values;
    const lines = items.map(({ values }) => values.at(-1).map(textOf).join(''));
    expect(lines).toEqual(program.trimEnd().split('\n'));
  };
  fc.assert(fc.property(programs, keepsLines), runs(2000));
});
