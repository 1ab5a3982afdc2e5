// Puts the page together from index.html, its styles and its script. The build uses this too.

/** In place of the tags that need a server. */
export function withTags(page: string, styles: string, script: string): string {
  return page
    .replace(/\s*<script type="module"[^>]*><\/script>/, '')
    .replace(/<link rel="stylesheet"[^>]*>/, () => styles)
    .replace(/<\/body>(?![\s\S]*<\/body>)/, () => `  ${script}\n  </body>`);
}

/** `start` is what the file opens on, as JSON. */
export function asOneFile(page: string, css: string, code: string, start = ''): string {
  const attribute = start.replace(/[&"<]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const inlined = code.replace(/<(\/script|!--)/gi, '\\x3C$1');
  return withTags(page, `<style>${css}</style>`, `<script data-offline="${attribute}">${inlined}</script>`);
}
