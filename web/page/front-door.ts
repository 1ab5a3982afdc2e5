// Sends a text or a file that is pasted or dropped beside the panels to the puzzle that recognises it.
import { stateOf } from '../panel/element.js';
import { MOST_BYTES } from '../solver/arguments.js';
import { ask, NEVER_STOPPED } from '../solver/client.js';
import type { PuzzleName } from '../solver/results.js';
import { consume, isTextField } from '../ui/keys.js';
import { panelOf } from './panels.js';

export interface FrontDoorHost {
  /** The puzzle that is shown alone. It gets what none recognises, and says what is wrong with it. */
  alone(): PuzzleName | undefined;
  show(puzzle: PuzzleName): void;
  refuse(): void;
}

/** The browser empties an event's own data once the event is over. */
function copyOf(data: DataTransfer): DataTransfer {
  const copy = new DataTransfer();
  copy.setData('text', data.getData('text'));
  for (const file of data.files) copy.items.add(file);
  return copy;
}

async function puzzleOf(data: DataTransfer): Promise<PuzzleName | undefined> {
  // A spreadsheet copies its cells both as text and as a picture.
  const file = [...data.files].find(({ type }) => !type.startsWith('image/'));
  const bytes = await file?.slice(0, MOST_BYTES + 1).arrayBuffer();
  const input = bytes ? new Uint8Array(bytes) : data.getData('text');
  const found = await ask('recognise', [input], { ...NEVER_STOPPED, rank: 'verdict' });
  return (found.ok && found.puzzle) || undefined;
}

/** What is pasted in a field, a judge or a dialog is meant for that. */
const isSpokenFor = (event: Event): boolean =>
  event
    .composedPath()
    .some((node) => isTextField(node) || (node instanceof Element && node.matches('triptych-judge, dialog')));

/** A panel, the judge and Marks take their own events before these come to the window. */
export function openFrontDoor(host: FrontDoorHost): void {
  const receive = async (event: Event, given: DataTransfer | null): Promise<void> => {
    if (!given || !(given.files.length || given.getData('text')) || isSpokenFor(event)) return;
    consume(event);
    const data = copyOf(given);
    // A dropped folder cannot be read.
    const puzzle = (await puzzleOf(data).catch(() => undefined)) ?? host.alone();
    const panel = puzzle && panelOf(puzzle);
    if (!panel) return host.refuse();
    host.show(puzzle);
    stateOf(panel).intake.receive(data);
    stateOf(panel).scrollToBoard();
  };
  window.addEventListener('paste', (event) => receive(event, event.clipboardData));
  window.addEventListener('drop', (event) => receive(event, event.dataTransfer));
  // Safari enables Paste outside a text field only if this event is cancelled.
  window.addEventListener('beforepaste', (event) => event.target === document.body && event.preventDefault());
}
