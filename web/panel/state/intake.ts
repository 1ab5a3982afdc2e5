// Takes in contest text that is pasted on a panel, dropped on it, or opened as a file.
import { MOST_BYTES, tooLarge } from '../../solver/arguments.js';
import { ask } from '../../solver/client.js';
import type { Diagnostic } from '../../solver/results.js';
import { consume, isTextField } from '../../ui/keys.js';

export interface IntakeHost {
  editable(): boolean;
  /** Aborts when the puzzle changes. */
  signal(): AbortSignal;
  take(text: string): void;
  /** Without a cause, the file could not be read at all. */
  refuse(cause?: Diagnostic): void;
}

export class Intake {
  constructor(private readonly host: IntakeHost) {}

  async open(file: File): Promise<void> {
    const signal = this.host.signal();
    if (file.size > MOST_BYTES) return this.host.refuse(tooLarge().error);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (signal.aborted) return;
    const decoded = bytes && (await ask('decode', [bytes], { signal, rank: 'verdict' }));
    if (decoded?.ok) this.host.take(decoded.text);
    else this.host.refuse(decoded?.error);
  }

  readonly onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text');
    if (!text || !this.host.editable() || isTextField(event.target)) return;
    consume(event);
    this.host.take(text);
  };

  /** For both dragover and drop. */
  readonly onDrag = (event: DragEvent): void => {
    const data = event.dataTransfer;
    const forTheField = isTextField(event.target) && !data?.types.includes('Files');
    if (!data || !this.host.editable() || forTheField) return;
    consume(event);
    if (event.type !== 'drop') return;
    if (data.files[0]) void this.open(data.files[0]);
    else if (data.getData('text')) this.host.take(data.getData('text'));
  };
}
