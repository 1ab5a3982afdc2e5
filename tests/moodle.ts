// A platform that behaves as Moodle 5.0's mod/scorm does. It runs in Node and, as text, in a page.

/**
 * The API of one launch. `attempt` is the platform's database, which a request reaches only while
 * `attempt.offline` is not set.
 */
export function moodleApi(attempt, { mode = 'normal', student = 's1' } = {}) {
  const STATUS = 'cmi.core.lesson_status';
  const values = {
    'cmi.core.student_id': student,
    'cmi.core.student_name': 'Ozola, Līga',
    'cmi.core.lesson_mode': mode,
    'cmi.core.entry': attempt[STATUS] ? 'resume' : 'ab-initio',
    [STATUS]: 'not attempted',
    ...attempt,
  };
  const sent = { ...values };
  const post = () => {
    for (const [name, value] of Object.entries(values)) {
      // Only changes are sent, and they count as sent whatever becomes of the request.
      if (value !== sent[name] && !attempt.offline) attempt[name] = value;
      sent[name] = value;
    }
    return 'true';
  };
  return {
    LMSInitialize: () => 'true',
    LMSGetValue: (name) => values[name] ?? '',
    LMSSetValue(name, value) {
      values[name] = name.includes('score') ? Number(value) : value;
      return 'true';
    },
    LMSCommit: post,
    LMSFinish() {
      if (values[STATUS] === 'not attempted') values[STATUS] = 'completed';
      return post();
    },
    LMSGetLastError: () => '0',
  };
}

/** A preview is graded like any other launch. */
export function gradeOf(attempt) {
  return attempt['cmi.core.score.raw'] ?? (attempt['cmi.core.lesson_status'] === 'completed' ? 0 : undefined);
}
