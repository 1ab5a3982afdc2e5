// Gathers what each puzzle gives to the statements, the worksheets and the judge.
import { PAPERS, type Paper } from './lessons/paper.js';

const papers = import.meta.glob<Paper>(['./*/paper.ts', '!./lessons/*'], { eager: true, import: 'paper' });
for (const paper of Object.values(papers)) PAPERS[paper.name] = paper;
