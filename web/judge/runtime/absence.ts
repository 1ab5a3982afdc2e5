// Tells a file that the site lacks from one that the network has kept away. A script's error does not.

export async function isAbsent(address: string): Promise<boolean> {
  if (address.startsWith('file:')) return true;
  // Another origin's answer is opaque, and so proves nothing.
  const asking = fetch(address, { method: 'HEAD', mode: 'no-cors', cache: 'no-store' });
  return (await asking.catch(() => undefined))?.status === 404;
}
