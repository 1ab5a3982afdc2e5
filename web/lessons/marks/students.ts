// Sorts a homework's files by student. Who has handed a file in is the teacher's to say, then the platform's,
// and only then the file's own.
import { cachedIn } from '../../ui/cached.js';
import { type HandIn, readHandIn } from '../sets/hand-in.js';
import type { Person } from '../students/class-list.js';
import { isCloseName, spellingOf } from '../students/names.js';
import type { Book, ClassList, Homework, Received } from './book.js';
import { readWorksheet } from './moodle-worksheet.js';
import { type Claim, keyOfPerson, Roster } from './people.js';

export interface Filed {
  file: Received;
  /** The number of its batch. */
  round: number;
  handIn?: HandIn;
}

export interface Student {
  /** Of all its senders, and of its person. What the teacher decides is stored under these. */
  keys: string[];
  name: string;
  login?: string;
  person?: Person;
  /** The people of the class list who may be meant. */
  doubts: Person[];
  /** Another student has the same name, and may be the same one. */
  hasNamesake?: boolean;
  files: Filed[];
}

interface Sender extends Claim {
  key: string;
  /** The teacher has given the name. */
  isGiven?: boolean;
  /** Tells namesakes apart. Only two of the same kind can be compared. */
  tag?: [kind: 'number' | 'work', value: string];
}

const handIns = new Map<string, ReturnType<typeof readHandIn>>();

export function handInOf({ summary: written }: Received): HandIn | undefined {
  if (!written) return undefined;
  const read = cachedIn(handIns, written, () => readHandIn(written));
  return typeof read === 'string' ? undefined : read;
}

export const filesOf = ({ batches }: Pick<Homework, 'batches'>): Filed[] =>
  batches.flatMap(({ files }, round) => files.map((file) => ({ file, round, handIn: handInOf(file) })));

/** Whether `later` could continue `earlier`, going by its marks. For version 1, which has no id. */
function mayFollow(earlier: HandIn, later: HandIn): boolean {
  return earlier.marks.every(({ outcome, attempts = 0, hints = 0 }, index) => {
    const { outcome: ending, attempts: tries = 0, hints: helped = 0 } = later.marks[index] ?? {};
    return outcome ? ending === outcome && tries === attempts : tries >= attempts && helped >= hints;
  });
}

/** A student who has corrected their name is one sender. One who has taken another name is not. */
function senderOfLink(handIn: HandIn, all: HandIn[]): Sender {
  const { id, login } = handIn;
  const isSame = (other: HandIn): boolean =>
    login
      ? other.login === login
      : (id && other.id ? id === other.id : mayFollow(handIn, other) || mayFollow(other, handIn)) &&
        (id && other.id
          ? isCloseName(other.name, handIn.name)
          : spellingOf(other.name) === spellingOf(handIn.name));
  const own = all.filter(isSame).sort((first, second) => (first.time ?? 0) - (second.time ?? 0));
  const [first = handIn] = own;
  const work = login || own.find((each) => each.id)?.id || `${all.indexOf(first)}`;
  return {
    key: `link ${work} ${spellingOf(first.name)}`,
    name: own.at(-1)?.name ?? '',
    login,
    tag: ['work', work],
  };
}

function senderOf({ file, handIn }: Filed, roster: Roster, all: HandIn[]): Sender | undefined {
  const { student, sender } = file;
  if (student) return { key: `name ${spellingOf(student)}`, name: student, isGiven: true };
  const { names = [], number, inFolder } = sender ?? {};
  const listed = names.find((name) => roster.match({ name, number }).person);
  if (handIn && !inFolder) return senderOfLink(handIn, all);
  // A stray picture's name is nobody's.
  const name = listed ?? (inFolder || file.program ? names[0] : undefined);
  if (!name) return undefined;
  return {
    key: `name ${spellingOf(names[0] ?? name)} ${number ?? ''}`.trim(),
    name,
    number,
    tag: number ? ['number', number] : undefined,
  };
}

/** Those given for this homework, or else those that have its students. */
export function classesOf({ classes }: Book, homework: Homework): ClassList[] {
  const given = classes.filter(({ id }) => homework.classes.includes(id));
  const claims = new Set(
    filesOf(homework).flatMap(({ file, handIn }) =>
      [...(file.sender?.names ?? []), handIn?.name ?? []].flat(),
    ),
  );
  const matches = classes.map(({ people }) => {
    const roster = new Roster(people);
    return [...claims].filter((name) => roster.match({ name }).person).length;
  });
  const least = Math.max(1, ...matches.map((count) => count / 3));
  const found = classes.filter((each, index) => given.includes(each) || (matches[index] ?? 0) >= least);
  return found.length || classes.length > 1 ? found : classes;
}

export function rosterOf(book: Book, homework: Homework): Roster {
  const inWorksheet = homework.worksheet && readWorksheet(homework.worksheet.text)?.people;
  const people = inWorksheet || classesOf(book, homework).flatMap((each) => each.people);
  return new Roster([...new Map(people.map((person) => [keyOfPerson(person), person])).values()]);
}

/** Splits one name's senders where their tags show that they may be several students. */
function split(senders: Sender[], isListed: boolean): Sender[][] {
  const valuesOf = (kind: string): Set<string> =>
    new Set(senders.flatMap(({ tag }) => (tag?.[0] === kind ? tag[1] : [])));
  // One listed student may well work on two computers.
  if (valuesOf('number').size < 2 && (isListed || valuesOf('work').size < 2)) return [senders];
  return [...new Set(senders.map(({ tag }) => `${tag}`))].map((each) =>
    senders.filter(({ tag }) => `${tag}` === each),
  );
}

/** A worksheet's numbers tell namesakes apart, where the teacher could only guess. */
function isNumbered(sender: Sender, chosen: string | undefined, roster: Roster): boolean {
  const { person } = roster.match(claimOf(sender));
  const isSure = sender.number !== undefined && person?.participant === sender.number;
  return isSure && roster.match({ name: chosen ?? '' }).person?.name === person?.name;
}

/** `nobodys` are the files whose student is not known. */
export function studentsOf(homework: Homework, roster: Roster): { students: Student[]; nobodys: Filed[] } {
  const files = filesOf(homework).filter(({ file }) => !file.leftOut);
  const all = files.flatMap(({ file, handIn }) => (handIn && !file.sender?.inFolder ? handIn : []));
  const [nobodys, byKey, byName]: [Filed[], Map<string, Filed[]>, Map<string, Sender[]>] = [
    [],
    new Map(),
    new Map(),
  ];
  for (const filed of files) {
    const found = senderOf(filed, roster, all);
    if (!found) nobodys.push(filed);
    else if (byKey.has(found.key)) byKey.get(found.key)?.push(filed);
    else {
      byKey.set(found.key, [filed]);
      const renamed = isNumbered(found, homework.renamed[found.key], roster)
        ? ''
        : homework.renamed[found.key];
      const sender: Sender = renamed ? { key: found.key, name: renamed, isGiven: true } : found;
      const { person } = roster.match(claimOf(sender));
      const group = person ? keyOfPerson(person) : spellingOf(sender.name);
      byName.set(group, [...(byName.get(group) ?? []), sender]);
    }
  }
  const students = [...byName.values()].flatMap((senders) => {
    const [first] = senders as [Sender];
    const { person, doubts } = roster.match(claimOf(first));
    const parts = split(senders, person !== undefined);
    const isSure = parts.length === 1;
    return parts.map(
      (own): Student => ({
        keys: [...own.map(({ key }) => key), ...(person && isSure ? [keyOfPerson(person)] : [])],
        name: (isSure && person?.name) || (own[0]?.name ?? ''),
        login: own.find(({ login }) => login)?.login,
        person: isSure ? person : undefined,
        doubts:
          person && !isSure
            ? [person]
            : own.some(({ isGiven }) => isGiven) && doubts.length < 2
              ? []
              : doubts,
        hasNamesake: !isSure,
        files: own.flatMap(({ key }) => byKey.get(key) ?? []).sort((one, other) => one.round - other.round),
      }),
    );
  });
  return { students, nobodys };
}

const claimOf = ({ name, number, login }: Sender): Claim => ({ name, number, login });
