// Finds or installs the lesson tools of tests/hosts/environment.yml.
import { ensureEnvironment, GET_CONDA, variablesFor } from './conda.mjs';
import { StepError } from './shell.mjs';

/** @returns {Promise<NodeJS.ProcessEnv>} the environment in which they run */
export async function ensureLessonTools() {
  const contents = 'MkDocs Material, Pandoc and JupyterLab';
  const file = 'tests/hosts/environment.yml';
  const prefix = await ensureEnvironment({ name: 'lesson-tools', file, contents });
  if (!prefix) throw new StepError(`These tests need ${contents} from conda-forge: ${GET_CONDA}.`);
  // The user's own Python packages and Jupyter settings must not stand in for the pinned ones.
  return { ...variablesFor(prefix, /^(PYTHON|JUPYTER)/), PYTHONNOUSERSITE: '1' };
}
