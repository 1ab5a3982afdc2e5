// Finds a sender in a class list. Only names, emails and ids count, and a doubtful match is never taken.
import { cachedIn } from '../../ui/cached.js';
import { EMAIL, type Person } from '../students/class-list.js';
import { isCloseName, normalised, spellingOf, wordsOf } from '../students/names.js';

export interface Claim {
  name: string;
  /** Moodle's or Canvas's. */
  number?: string;
  login?: string;
}

export interface Match {
  person?: Person;
  /** Those who may be meant, if there is no `person`. */
  doubts: Person[];
}

export const keyOfPerson = ({ email, ids, name, participant }: Person): string =>
  `person ${email?.toLowerCase() ?? [wordsOf(name).join(' '), ids[0] ?? participant].join(' ').trim()}`;

/** Canvas runs a name's words together, the surname first. */
function runTogether(name: string): string[] {
  const words = name.split(/[\s,]+/).map((word) => wordsOf(word.replaceAll('-', '')).join(''));
  return words.map((_, index) => [...words.slice(index), ...words.slice(0, index)].join(''));
}

const spelt = (name: string): string => normalised(name).replace(/[,'’]/g, '').split(' ').sort().join(' ');

export class Roster {
  private readonly byText = new Map<string, Person[]>();
  private readonly matches = new Map<string, Match>();

  constructor(readonly people: Person[]) {
    for (const person of people) {
      const { name, email = [], ids } = person;
      const texts = [
        ...[...ids, email].flat().map((id) => `id ${id.toLowerCase()}`),
        ...[`exact ${spelt(name)}`, `plain ${wordsOf(name)}`, `typed ${spellingOf(name)}`],
        ...runTogether(name).map((joined) => `joined ${joined}`),
      ];
      for (const text of new Set(texts)) this.byText.set(text, [...(this.byText.get(text) ?? []), person]);
    }
  }

  match(claim: Claim): Match {
    return cachedIn(this.matches, JSON.stringify(claim), () => this.find(claim));
  }

  /** The surest kind of likeness that anybody has decides. */
  private find({ name, number, login = '' }: Claim): Match {
    const [email = ''] = EMAIL.exec(name) ?? [];
    // Moodle's numbers differ between assignments, so one counts only beside its name.
    const numbered = this.people.filter(
      (each) => number && each.participant === number && isCloseName(each.name, name),
    );
    const texts = [
      ...[login, email, name.trim()].filter(Boolean).map((id) => `id ${id.toLowerCase()}`),
      ...[
        `exact ${spelt(name)}`,
        `plain ${wordsOf(name)}`,
        `typed ${spellingOf(name)}`,
        `joined ${wordsOf(name).join('')}`,
      ],
    ];
    const [person, ...others] = numbered.length
      ? numbered
      : (texts.map((text) => this.byText.get(text)).find(Boolean) ?? []);
    if (person) return others.length ? { doubts: [person, ...others] } : { person, doubts: [] };
    return { doubts: this.people.filter((each) => each.name && isCloseName(each.name, name)) };
  }
}
