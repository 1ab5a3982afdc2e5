/** As `items.with`, which the last Chrome for Windows 7 lacks. */
export const replaced = <Item>(items: Item[], index: number, item: Item): Item[] =>
  Object.assign([...items], { [index]: item });
