// <triptych-code>: CodeMirror, with an undo history for each document that it is given. Its own shadow
// root keeps ui/translators.ts from taking CodeMirror's changes for a translator's, and undoing them.
import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  redo,
  undo,
} from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { python } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, type Extension, type TransactionSpec } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { property, query } from 'lit/decorators.js';
import { define } from '../../ui/define.js';
import type { Language } from '../languages.js';
import { LANGUAGES } from '../languages.js';
import { JUDGE_VERSION } from '../version.js';
import styles from './editor.css?inline';

/** A change needs a new `JUDGE_VERSION`. */
export interface CodeOptions {
  /** Names the document. */
  key: string;
  language: Language;
  code: string;
  /** What Undo can bring back when the document is first shown, the oldest first. */
  earlier(): string[];
  label: string;
  /** How to use the keyboard here. */
  help: string;
  /** CodeMirror's own texts, by their English. */
  phrases: Record<string, string>;
  wrongLine?: number;
  /** After several presses of Undo or Redo, `before` is the code before the first. */
  change(code: string, before: string, undone: boolean): void;
  run(): void;
}

const SYNTAX = { python, cpp };
const perRender = new Compartment();
/** They come with code that is pasted from a web page, and look like plain spaces. */
const OTHER_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/;
const FIRST_INDENT = /^\S.*[:{][ \t]*\n+(\t| +)\S/m;

/** One step for Undo. */
function replacing({ doc }: EditorState, insert: string): TransactionSpec {
  return { changes: { from: 0, to: doc.length, insert }, annotations: isolateHistory.of('full') };
}

export class CodeEditor extends LitElement {
  static override styles = unsafeCSS(styles);
  static readonly judgeVersion = JUDGE_VERSION;

  @property({ attribute: false }) options!: CodeOptions;

  @query('.editor') private box!: HTMLElement;
  private view?: EditorView;
  private key = '';
  private shown = '';
  private readonly left = new Map<string, EditorState>();
  /** The change under way comes from the options, and so is no news to their owner. */
  private following = false;
  private beforeUndoing?: string;

  showLine(number: number): void {
    const { view } = this;
    if (!view) return;
    const { from, text } = view.state.doc.line(Math.min(number, view.state.doc.lines));
    const anchor = from + Math.max(0, text.search(/\S/));
    view.focus();
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  }

  travel(direction: 'undo' | 'redo'): void {
    if (this.view) ({ undo, redo })[direction](this.view);
  }

  protected override render(): TemplateResult {
    // A lesson's own shortcuts would take what is typed here.
    const keep = (event: Event): void => event.stopPropagation();
    return html`
      <div class="editor" translate="no" @keydown=${keep} @keyup=${keep} @keypress=${keep}></div>
      <p id="keys" class="keys">${this.options.help}</p>`;
  }

  protected override updated(): void {
    const { key, code, label, phrases, wrongLine } = this.options;
    this.view ??= new EditorView({ parent: this.box, root: this.shadowRoot as ShadowRoot });
    const { view } = this;
    if (key !== this.key) {
      this.left.set(this.key, view.state);
      view.setState(this.left.get(key) ?? this.newState());
      this.key = key;
      this.beforeUndoing = undefined;
    }
    this.following = true;
    if (!view.state.toText(code).eq(view.state.doc)) view.dispatch(replacing(view.state, code));
    this.following = false;
    if (this.shown === `${key} ${label} ${wrongLine}`) return;
    this.shown = `${key} ${label} ${wrongLine}`;
    const attributes = { 'aria-label': label, 'aria-describedby': 'keys', tabindex: '0' };
    const marking = EditorView.decorations.compute(['doc'], ({ doc: text }) =>
      wrongLine && wrongLine <= text.lines
        ? Decoration.set(Decoration.line({ class: 'wrong-line' }).range(text.line(wrongLine).from))
        : Decoration.none,
    );
    const texts = [EditorView.contentAttributes.of(attributes), EditorState.phrases.of(phrases)];
    view.dispatch({ effects: perRender.reconfigure([texts, marking]) });
  }

  private newState(): EditorState {
    const [doc, ...later] = [...this.options.earlier(), this.options.code];
    const first = EditorState.create({ doc, extensions: this.extensions() });
    return later.reduce((state, code) => state.update(replacing(state, code)).state, first);
  }

  private report({ docChanged, transactions, startState, state }: ViewUpdate): void {
    if (!docChanged) return;
    const undone = transactions.some((each) => each.isUserEvent('undo') || each.isUserEvent('redo'));
    const before = (undone ? this.beforeUndoing : undefined) ?? startState.doc.toString();
    this.beforeUndoing = undone ? before : undefined;
    if (!this.following) this.options.change(state.doc.toString(), before, undone);
  }

  private extensions(): Extension {
    const { indent } = LANGUAGES[this.options.language];
    const run = (): boolean => {
      this.options.run();
      return true;
    };
    return [
      SYNTAX[this.options.language](),
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      history(),
      indentUnit.compute(['doc'], ({ doc }) => FIRST_INDENT.exec(`${doc}`)?.[1] ?? indent),
      highlightSpecialChars({ addSpecialChars: OTHER_SPACES }),
      search({ top: true }),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      keymap.of([
        { key: 'Mod-Enter', run },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        indentWithTab,
      ]),
      perRender.of([]),
      // A dropped file is opened, and not written into the code.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorView.updateListener.of((update) => this.report(update)),
    ];
  }
}

define('triptych-code', CodeEditor);

declare global {
  interface HTMLElementTagNameMap {
    'triptych-code': CodeEditor;
  }
}
