// Takes in contest text that is pasted on a panel, dropped on it, or opened as a file.
import { MOST_BYTES, tooLarge } from '../../solver/arguments.js';
import { consume, isTextField } from '../../ui/keys.js';
import { readTextFile } from '../../ui/transfer.js';
import type { Notices, Wording } from './notices.js';
import type { Origin } from './session.js';

export interface IntakeHost {
  editable(): boolean;
  /** Aborts when the puzzle changes. */
  signal(): AbortSignal;
  /** Opens the text if it is a link to a puzzle. Returns false if it is not a link. */
  follow(text: string): boolean;
  take(text: string, origin?: Origin): void;
}

export class Intake {
  constructor(
    private readonly host: IntakeHost,
    private readonly notices: Notices,
  ) {}

  /** If the file is rejected, the error is shown in `area`. */
  async open(file: File, area = 'board'): Promise<void> {
    const signal = this.host.signal();
    const tooLong: Wording = (words) => words.diagnostic(tooLarge().error);
    const read = file.size > MOST_BYTES ? tooLong : await readTextFile(file);
    if (signal.aborted) return;
    if (typeof read === 'string') this.host.take(read, { name: file.name });
    else this.refuse((words) => `${file.name}: ${read(words)}`, area);
  }

  /** Firefox and WebKit fire `paste` where the selection is, and not at the board that has the focus. */
  watchPaste(panel: HTMLElement, signal: AbortSignal): void {
    const isForBoard = (event: Event): boolean => {
      const focused = panel.shadowRoot?.activeElement;
      const [target] = event.composedPath();
      const ours = focused || event.composedPath().includes(panel);
      return Boolean(ours) && !isTextField(focused ?? null) && !isTextField(target ?? null);
    };
    const onPaste = (event: ClipboardEvent): void => {
      if (!event.clipboardData || !isForBoard(event)) return;
      consume(event);
      this.receive(event.clipboardData);
    };
    document.addEventListener('paste', onPaste, { capture: true, signal });
    // Safari enables Paste outside a text field only if this event is cancelled.
    document.addEventListener('beforepaste', (event) => isForBoard(event) && event.preventDefault(), {
      signal,
    });
  }

  /** Handles dragover and drop. By default, the browser would leave the page to open a dropped file. */
  readonly onDrag = (event: DragEvent): void => {
    const data = event.dataTransfer;
    if (!data || (isTextField(event.target) && !data.types.includes('Files'))) return;
    consume(event);
    if (event.type === 'drop') this.receive(data);
  };

  receive(data: DataTransfer): void {
    const text = data.getData('text');
    const [file, another] = data.files;
    // A spreadsheet copies its cells both as text and as a picture.
    const wantsFile = file && !(text && file.type.startsWith('image/'));
    if (!file && this.host.follow(text)) return;
    if (!this.host.editable()) this.refuse((words) => words.notEditable);
    else if (another) this.refuse((words) => words.oneFile);
    else if (wantsFile) void this.open(file);
    else if (text) this.host.take(text);
  }

  private refuse(text: Wording, area = 'board'): void {
    this.notices.say(area, { text });
  }
}
