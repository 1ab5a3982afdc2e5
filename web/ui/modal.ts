// Opens a dialog so that all of it can be reached, and so that it does not outlast its page.

/** A frame may be taller than the screen, and a dialog knows only the frame. */
function keepOnScreen(dialog: HTMLDialogElement): void {
  Object.assign(dialog.style, { marginTop: '', maxHeight: '' });
  // A dialog does not scroll the page around the frame, so a box of the frame's size does.
  const box = document.body.appendChild(document.createElement('div'));
  box.style.cssText = `position: absolute; top: ${scrollY}px; width: 1px; height: 100vh`;
  box.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  box.remove();
  const observer = new IntersectionObserver(([entry]) => {
    observer.disconnect();
    if (!entry?.isIntersecting || entry.intersectionRatio > 0.99) return;
    const { top, height } = entry.intersectionRect;
    Object.assign(dialog.style, { marginTop: `${top}px`, maxHeight: `${height}px` });
  });
  requestAnimationFrame(() => observer.observe(dialog));
}

export function showModal(dialog: HTMLDialogElement): void {
  dialog.showModal();
  const open = new AbortController();
  dialog.addEventListener('close', () => open.abort(), open);
  // The browser's Back closes it. Where Back cannot be stopped, it must not stay over another section.
  const goBack = (event: NavigateEvent): void => {
    if (event.navigationType !== 'traverse' || !dialog.isConnected) return;
    event.preventDefault();
    dialog.close();
  };
  window.navigation?.addEventListener('navigate', goBack, open);
  addEventListener('popstate', () => dialog.close(), open);
  if (window !== top) keepOnScreen(dialog);
}
