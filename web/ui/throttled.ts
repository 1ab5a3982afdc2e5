/**
 * For news that comes faster than it can be drawn. The first call acts at once, and the last is never lost.
 */
export function throttled(action: () => void, milliseconds = 100): () => void {
  let [resting, wanted] = [false, false];
  const act = (): void => {
    wanted = resting;
    if (resting) return;
    resting = true;
    action();
    setTimeout(() => {
      resting = false;
      if (wanted) act();
    }, milliseconds);
  };
  return act;
}
