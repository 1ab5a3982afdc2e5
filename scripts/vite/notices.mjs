// The licences of all that a script holds. They go in the script itself, which is often copied alone.
import { standard } from '../runtimes/licences.mjs';

/** Vite lists the bundled packages in this file. */
export const PACKAGES_FILE = 'packages.json';

const OWN = 'Triptych (MIT). Includes the Emscripten runtime (MIT), and these:';

/** @typedef {{ name: string, identifier: string, text?: string }} Package */

/** A package may name its licence and hold no file of it. @param {Package} from @returns {string} */
const textOf = ({ name, identifier, text }) =>
  text ?? standard(identifier).replace('<year> <copyright holders>', `the authors of ${name}`);

/** @param {string} listed the text of that file @returns {string} */
export function noticeFor(listed) {
  /** @type {Package[]} */
  const packages = JSON.parse(listed);
  // The packages of one project often have the same text.
  const sections = [...new Set(packages.map(textOf))].map((text) => {
    const under = packages.filter((each) => textOf(each) === text);
    return `${under.map(({ name, identifier }) => `${name} (${identifier})`).join(', ')}\n\n${text}`;
  });
  return `/*! ${[OWN, ...sections].join('\n\n').replaceAll('*/', '* /').replaceAll('\r', '')}\n*/\n`;
}
