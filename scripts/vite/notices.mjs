// The licences of all that a script holds. They go in the script itself, which is often copied alone.

/** Vite lists the bundled packages in this file. */
export const PACKAGES_FILE = 'packages.json';

const OWN = 'Triptych (MIT). Includes the Emscripten runtime (MIT), and these:';

/** @param {string} listed the text of that file @returns {string} */
export function noticeFor(listed) {
  /** @type {{ name: string, identifier?: string, text?: string }[]} */
  const packages = JSON.parse(listed);
  // The packages of one project often have the same text.
  const texts = new Set(packages.map(({ text }) => text));
  const sections = [...texts].map((text) => {
    const names = packages
      .filter((each) => each.text === text)
      .map(({ name, identifier }) => `${name} (${identifier})`);
    if (!text) throw new Error(`No licence file in ${names.join(', ')}`);
    return `${names.join(', ')}\n\n${text}`;
  });
  return `/*! ${[OWN, ...sections].join('\n\n').replaceAll('*/', '* /').replaceAll('\r', '')}\n*/\n`;
}
