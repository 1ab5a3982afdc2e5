// The parts of a judge that a lesson can ask for. docs/judge.md says what each is.

export const JUDGE_PARTS = ['statement', 'idea', 'hints', 'model', 'editor', 'input', 'stepper'] as const;
export type JudgePart = (typeof JUDGE_PARTS)[number];

/** The idea and the hints speak to a reader of the course, and may give a lesson's own exercise away. */
export const USUAL_PARTS = JUDGE_PARTS.filter((part) => part !== 'idea' && part !== 'hints');
