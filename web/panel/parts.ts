// The parts of a panel, and the layout that follows from those that the host asks for.

export const PARTS = [
  'title',
  'rules',
  'tabs',
  'tools',
  'board',
  'player',
  'caption',
  'data',
  'legend',
  'answer',
  'details',
  'methods',
  'program',
  'examples',
  'text',
  'share',
] as const;
export type Part = (typeof PARTS)[number];

/** The finer parts, and the part that includes each. */
export const INCLUDED_IN: Partial<Record<Part, Part>> = {
  caption: 'player',
  data: 'player',
  methods: 'details',
  program: 'details',
};

const WITHOUT_BUTTONS: string[] = ['board', 'caption', 'data', 'legend', 'answer', 'methods', 'program'];

export const namesIn = (parts: string | undefined): string[] => parts?.match(/[^\s,]+/g) ?? [];

export function showsPart(parts: string | undefined, part: Part): boolean {
  if (!parts) return part !== 'legend';
  return namesIn(parts).some((name) => name === part || name === INCLUDED_IN[part]);
}

/** A figure has no buttons, and is only as large as what it shows. */
export function isFigure(parts: string | undefined): boolean {
  const names = namesIn(parts);
  return names.length > 0 && names.every((name) => WITHOUT_BUTTONS.includes(name));
}
