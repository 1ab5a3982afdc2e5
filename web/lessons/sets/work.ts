import type { TaskWork } from '../../judge/state/task-work.js';
import type { SavedWork } from '../../panel/state/student-work.js';

/** What a student has done on a board or on a task. */
export type ExerciseWork = SavedWork & TaskWork;
