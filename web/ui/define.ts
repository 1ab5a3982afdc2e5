/** Does nothing if the name is taken: a page may well load the script once for each panel. */
export function define(name: string, element: CustomElementConstructor): void {
  // A server may have no registry at all.
  if (typeof customElements !== 'undefined' && !customElements.get(name))
    customElements.define(name, element);
}
