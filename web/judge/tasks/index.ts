// The task that a student is judged on, whether built in or a teacher's own.
import { cachedIn } from '../../ui/cached.js';
import { builtInTask, type Form } from './built-in.js';
import type { Assigned } from './course.js';
import { studentsTask } from './own.js';
import { readCopy, type StudentsCopy } from './students-copy.js';
import type { Task } from './task.js';

const made = new WeakMap<StudentsCopy, Task>();

/** The same object each time, so that its tests are made once. */
export function taskOf(assigned: Assigned, form?: Form): Task {
  const copy = readCopy(assigned.copy);
  return copy ? cachedIn(made, copy, () => studentsTask(copy)) : builtInTask(assigned, form);
}
