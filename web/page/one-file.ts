// Puts the page together from index.html, its styles and its script. The build uses this too.

/** In place of the tags that need a server. */
export function withTags(page: string, styles: string, script: string): string {
  return page
    .replace(/\s*<script type="module"[^>]*><\/script>/, '')
    .replace(/<link rel="stylesheet"[^>]*>/, () => styles)
    .replace(/<\/body>(?![\s\S]*<\/body>)/, () => `  ${script}\n  </body>`);
}

/** `start` is what the file opens on, as JSON. */
export function offlineTag(start: string): string {
  return `<script data-offline="${start.replace(/[&"<]/g, (mark) => `&#${mark.charCodeAt(0)};`)}">`;
}

export function asOneFile(page: string, css: string, code: string, start = ''): string {
  const inlined = code.replace(/<(\/script|!--)/gi, '\\x3C$1');
  return withTags(page, `<style>${css}</style>`, `${offlineTag(start)}${inlined}</script>`);
}
