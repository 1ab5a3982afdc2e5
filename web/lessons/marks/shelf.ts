// What Marks holds besides the open table: the homeworks, the classes, and where they are kept.
import { html, nothing } from 'lit';
import { button, checkbox, type Markup, tab } from '../../ui/controls.js';
import { download, textFile } from '../../ui/transfer.js';
import { textsIn } from '../locales/index.js';
import type { TableContext } from './view.js';

type Context = Pick<TableContext, 'words' | 'markbook' | 'view' | 'change'>;

const saveButton = ({ words, markbook }: Context): Markup =>
  button(textsIn(words).marks.saveMarks, () =>
    download('triptych-marks.json', textFile(markbook.takeAsFile())),
  );

/** It may be a shared computer, so nothing stays on it until the teacher says so. */
export function renderKeeping(context: Context): Markup {
  const { store, book } = context.markbook;
  const say = textsIn(context.words).marks;
  if (store.failed)
    return html`<p class="row warning" role="alert">${say.unsaved} ${saveButton(context)}</p>`;
  if (store.isKept !== undefined || !book.homeworks.length) return nothing;
  return html`
    <p class="row keeping">
      <span>${say.askToKeep}</span>
      ${button(say.keep, () => store.keep(true), { primary: true })}
      ${button(say.doNotKeep, () => store.keep(false))}
    </p>`;
}

export function renderHomeworks({ words, markbook }: Context): Markup {
  const { sets, marks: say } = textsIn(words);
  const { book, open } = markbook;
  const listed = book.homeworks.filter(({ id, batches }) => batches.length || id === open);
  if (listed.length < (markbook.homework ? 2 : 1)) return nothing;
  const day = new Intl.DateTimeFormat(words.code, { dateStyle: 'medium' });
  const tabs = listed
    .reverse()
    .map(({ id, title, batches: [first] }) =>
      tab([title || sets.untitled, ...(first ? [day.format(first.time)] : [])].join(' · '), id === open, () =>
        markbook.show(id === open ? undefined : id),
      ),
    );
  return html`
    <div class="row homeworks" role="group" aria-label=${say.homeworks}>
      <b>${say.homeworks}</b> ${tabs}
    </div>`;
}

export function renderShelf(context: Context): Markup {
  const { words, markbook, view, change } = context;
  const say = textsIn(words).marks;
  const { store, book, homework } = markbook;
  const deleteButton = (id: string, label: string, warning: string, remove: () => void): Markup => {
    if (view.deleting !== id) return button(label, () => change({ deleting: id }));
    return html`
      <span class="warning" role="alert">${warning}</span>
      ${button(say.doNotDelete, () => change({ deleting: undefined }))}
      ${button(say.delete, remove)}`;
  };
  const classes = book.classes.map(
    (list) => html`
      <p class="row note">
        <span>
          ${say.roster}: <b><bdi translate="no">${list.title}</bdi></b>, ${say.students(list.people.length)}
        </span>
        ${deleteButton(list.id, say.deleteClass, say.beforeDeletingClass, () => markbook.deleteClass(list))}
      </p>`,
  );
  const keep = (kept: boolean): unknown => store.keep(kept);
  const remove = (): void => homework && markbook.deleteHomework(homework.id);
  if (!book.homeworks.length && !classes.length) return nothing;
  return html`
    <div class="shelf">
      <p class="row">
        ${saveButton(context)}
        ${store.isKept === undefined ? nothing : checkbox(say.keep, store.isKept, keep)}
        ${homework && deleteButton(homework.id, say.deleteHomework, say.beforeDeleting, remove)}
      </p>
      <p class="hint">${say.aboutSaving}</p>
      ${classes}
    </div>`;
}
