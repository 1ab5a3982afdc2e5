// Where the judge's large files are: the editor and the languages.

/** Of dist/judge/: beside this script, or else beside the page. An offline file may know of none. */
export let judgeFolder: string | undefined =
  globalThis.document &&
  new URL('judge/', (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI).href;

export function setJudgeFolder(address: string | undefined): void {
  judgeFolder = address;
}
