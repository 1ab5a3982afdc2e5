// WebKitGTK, driven over classic WebDriver. It has no headless mode, so it gets a display of its own.
import { atEnd, freePort, scratchFolder, start } from '../programs';
import { type Driver, WINDOW } from './driver';

/** WebDriver's codes for the keys that write no character. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE007',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
};

async function send(method, url, body = undefined) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

async function startServer() {
  const screen = `${WINDOW.width}x${WINDOW.height}x24`;
  const display = await start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', screen], {
    ready: (output) => output.match(/^(\d+)\n/m)?.[1],
  });
  const port = await freePort();
  const server = `http://127.0.0.1:${port}`;
  const home = scratchFolder();
  await start('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    // Nothing of the user's desktop: not its display, its language, its settings or its proxy.
    env: { PATH: process.env.PATH, HOME: home, DISPLAY: `:${display}`, LANG: 'C.UTF-8', NO_AT_BRIDGE: '1' },
    ready: () => send('GET', `${server}/status`).catch(() => false),
  });
  return server;
}

export async function startWebKit(): Promise<Driver> {
  const server = await startServer();
  const { sessionId } = await send('POST', `${server}/session`, { capabilities: {} });
  const session = `${server}/session/${sessionId}`;
  atEnd(() => send('DELETE', session));
  const post = (command, body = {}) => send('POST', `${session}/${command}`, body);
  const perform = (type, actions) => post('actions', { actions: [{ type, id: type, actions }] });
  const move = ([x, y]) => ({ type: 'pointerMove', x, y, duration: 0 });
  const key = (type) => (name) => ({ type, value: KEYS[name] ?? name });
  await post('window/rect', WINDOW);
  return {
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate: (action, ...args) => post('execute/sync', { script: `return (${action})(...arguments)`, args }),
    stroke: (first, ...rest) =>
      perform('pointer', [
        move(first),
        { type: 'pointerDown', button: 0 },
        ...rest.map(move),
        { type: 'pointerUp', button: 0 },
      ]),
    chord: (...keys) => perform('key', [...keys.map(key('keyDown')), ...keys.toReversed().map(key('keyUp'))]),
  };
}
