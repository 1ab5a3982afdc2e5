// The entry of dist/triptych-judge.js. It has the panels too, since the judge shows a failure in one.
import './elements.js';
import './papers.js';
import './judge/element.js';
