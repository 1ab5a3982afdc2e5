// Tells the judges of one site apart, with no help from the teacher: by their page, and by their order on it.
import { hashOf } from '../../ui/hash.js';

/** Parts of a query that differ between visits to the same lesson. */
const INCIDENTAL = /^(lang|theme|utm_\w+|\w+clid)$/;

/** The same text for every address of one page. A fragment counts if it is a route, such as `#/week-2`. */
export function pageOf({ pathname, searchParams, hash }: URL): string {
  const path = pathname.replace(/(\/index)?\.html?$|\/$/, '');
  const query = [...searchParams].filter(([name]) => !INCIDENTAL.test(name)).sort();
  const route = /^#!?(\/[^?]*[^?/])/.exec(hash)?.[1] ?? '';
  return `${path}?${new URLSearchParams(query)}#${route}`;
}

/** For a storage key. `number` counts the page's judges for the same exercise, from 1. */
export const placeOn = (page: string, number: number): string => `@${hashOf(page).toString(36)}-${number}`;

const onPage = new Set<ExercisePlace>();

export class ExercisePlace {
  private page?: string;
  private exercise?: string;
  private number = 1;

  constructor(private readonly host: Element) {}

  get suffix(): string {
    return placeOn(this.page ?? this.currentPage, this.number);
  }

  /** Takes the first free number. Once `settled`, it keeps its number while other judges come and go. */
  claim(exercise: string, settled: boolean): void {
    this.page ??= this.currentPage;
    if (exercise !== this.exercise || !settled) this.number = 1;
    this.exercise = exercise;
    const rivals = [...onPage].filter(
      (other) => other !== this && other.page === this.page && other.exercise === exercise,
    );
    while (rivals.some(({ number }) => number === this.number)) this.number++;
    onPage.add(this);
  }

  release(): void {
    onPage.delete(this);
  }

  private get currentPage(): string {
    const address = new URL(location.href);
    // In reveal.js the fragment follows the slide, and all the slides are one page.
    if (this.host.closest('.reveal')) address.hash = '';
    return pageOf(address);
  }
}
