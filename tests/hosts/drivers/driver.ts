// What a browser must offer to run the flows. Its input is real: the browser makes the events.
export type Point = [x: number, y: number];

export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The function is sent as text, so it can use only its arguments and the page's globals. */
  evaluate(action: (...args) => unknown, ...args: unknown[]): Promise<unknown>;
  /** Presses the mouse at the first point and releases it at the last. */
  stroke(...points: Point[]): Promise<unknown>;
  /** Holds these keys down together. They are named as in KeyboardEvent.key. */
  chord(...keys: string[]): Promise<unknown>;
}

export const WINDOW = { width: 1280, height: 1000 };
