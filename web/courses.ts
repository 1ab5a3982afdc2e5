// Each puzzle's course. They stay out of triptych.js, which has no judge.
import.meta.glob('./*/course.ts', { eager: true });
