// The entry of dist/triptych-judge.js, for lessons. It works alone, so it has the panels too.
import './elements.js';
import './courses.js';
import './judge/editor/element.js';
import './judge/view/element.js';
import { NAMELESS, studentWithId } from './judge/state/student.js';
import { setReadersLanguage } from './ui/programming-language.js';

setReadersLanguage('stored', studentWithId(NAMELESS).language);
