// Getting text and pictures out of the page: the clipboard and downloads.

export async function copy(text: string, near: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A frame without the clipboard permission, or a page that is not served securely.
    const focused = (near.getRootNode() as ShadowRoot).activeElement as HTMLElement | null;
    const field = Object.assign(document.createElement('textarea'), { value: text, className: 'unseen' });
    near.append(field);
    field.select();
    const copied = document.execCommand('copy');
    field.remove();
    focused?.focus({ preventScroll: true });
    return copied;
  }
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
