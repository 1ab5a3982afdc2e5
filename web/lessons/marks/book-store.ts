// Keeps the book: on this computer if the teacher has said so, and otherwise only as long as the tab.
import {
  changeLarge,
  forget,
  forgetLarge,
  parseJson,
  recall,
  recallLarge,
  remember,
  watchStorage,
} from '../../ui/storage.js';
import { throttled } from '../../ui/throttled.js';
import { type Book, BookSchema, type Change, EMPTY_BOOK, mergedBook } from './book.js';

const BOOK = 'triptych.marks';
const ANSWER = 'triptych.marks.kept';
const SEED = 'triptych.marks.seed';
const SAVE_EVERY_MS = 500;

/** Of the fresh tests. It stays on this computer, so that marking twice gives the same marks. */
export function storedSeed(): number {
  const seed = Number(recall(SEED) ?? crypto.getRandomValues(new Uint32Array(1))[0]);
  remember(SEED, `${seed}`);
  return seed;
}

function bookIn(text?: string): Book {
  const book = text === undefined ? EMPTY_BOOK : parseJson(BookSchema, text);
  // It may be a later release's, and must not be written over.
  if (!book) throw new TypeError('The stored marks cannot be read');
  return book;
}

export class BookStore {
  book = EMPTY_BOOK;
  /** The last attempt to keep or to read the book has failed. */
  failed = false;
  readonly ready: Promise<void>;

  /** Made here, and not yet stored. */
  private pending: Change[] = [];
  /** As this tab has last seen it stored. */
  private storedText?: string;
  private inFile = EMPTY_BOOK;
  private turn: Promise<void> = Promise.resolve();
  private readonly saveSoon = throttled(() => void this.sync(), SAVE_EVERY_MS);

  constructor(private readonly changed: () => void) {
    const inTab = parseJson(BookSchema, recall(BOOK, 'sessionStorage') ?? '');
    if (inTab) this.change((book) => mergedBook(book, inTab));
    this.ready = this.sync();
    watchStorage((key, inThisTab) => !inThisTab && key?.startsWith(BOOK) && this.saveSoon());
  }

  /** Undefined until the teacher has been asked. */
  get isKept(): boolean | undefined {
    return { yes: true, no: false }[recall(ANSWER) ?? ''];
  }

  /** Closing the tab now would lose something. */
  get isAtRisk(): boolean {
    const isSafe = this.isKept && !this.failed && !this.pending.length;
    return !isSafe && this.book !== this.inFile && this.book.homeworks.length > 0;
  }

  change(change: Change): void {
    this.book = change(this.book);
    this.pending.push(change);
    this.saveSoon();
    this.changed();
  }

  async keep(kept: boolean): Promise<void> {
    const { book, isKept } = this;
    remember(ANSWER, kept ? 'yes' : 'no');
    if (kept) this.pending = [(stored) => mergedBook(stored, book)];
    else if (isKept) this.turn = this.turn.then(() => forgetLarge(BOOK)).catch(() => {});
    this.storedText = undefined;
    await this.sync();
  }

  takeForFile(): Book {
    this.inFile = this.book;
    this.changed();
    return this.book;
  }

  /** Before the page is left, when there is no time to wait for the database. */
  keepInTab(): boolean {
    return remember(BOOK, JSON.stringify(this.book), 'sessionStorage');
  }

  private sync(): Promise<void> {
    this.turn = this.turn.then(async () => {
      const isSaved = this.isKept ? await this.exchange().catch(() => false) : this.saveInTab();
      this.failed = !isSaved;
      if (this.isKept && isSaved) forget(BOOK, 'sessionStorage');
      else if (this.isKept) this.keepInTab();
      this.changed();
    });
    return this.turn;
  }

  private saveInTab(): boolean {
    return this.pending.splice(0).length ? this.keepInTab() : !this.failed;
  }

  /** Stores this tab's changes, and takes in those of other tabs. */
  private async exchange(): Promise<boolean> {
    const [changes, own] = [[...this.pending], this.book];
    let [merged, text] = [own, this.storedText];
    const apply = (stored?: string): string => {
      const isNews = stored === undefined || stored !== this.storedText;
      if (isNews) merged = changes.reduce((book, change) => change(book), bookIn(stored));
      text = changes.length ? JSON.stringify(merged) : stored;
      return text ?? '';
    };
    if (changes.length) await changeLarge(BOOK, apply);
    else apply(await recallLarge(BOOK));
    this.storedText = text;
    this.pending = this.pending.filter((change) => !changes.includes(change));
    if (merged !== own) this.book = this.pending.reduce((book, change) => change(book), merged);
    return true;
  }
}
