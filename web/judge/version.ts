// A page may meet the judge/ folder of another release: it was not reloaded, or it is in a package.

/**
 * Raise this with any change to the editor's `CodeOptions`, to the workers' messages, or to how a language's
 * files are packed. A page uses only an editor and languages of its own version.
 */
export const JUDGE_VERSION = 2;
