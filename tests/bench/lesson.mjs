// A lesson of many panels: the three puzzles in turn, each under a heading, every fourth on its proof.
export function lessonOf(count) {
  const panels = Array.from({ length: count }, (_, index) => {
    const tag = `triptych-${['tictactoe', 'maze', 'ships'][index % 3]}`;
    const view = index % 4 === 3 ? ' view="why"' : '';
    return `<h2 id="p${index}">Puzzle ${index + 1}</h2>\n<${tag} class="lesson"${view}></${tag}>`;
  });
  return `<main style="max-width: 900px; margin: auto">\n${panels.join('\n')}\n</main>`;
}
