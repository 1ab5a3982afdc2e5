/** FNV-1a. Links and stored work depend on its values. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}

/** Four characters, so that a link cut short or mistyped is noticed instead of opening something else. */
export function checkOf(text: string): string {
  return (hashOf(text) % 36 ** 4).toString(36).padStart(4, '0');
}
