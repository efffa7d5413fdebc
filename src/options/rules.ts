import { requireAmounts } from './checks.js';

/**
 * A table of amounts with some of them changed. Throws for an unknown name, or a value that is not 0 or more.
 * @param kind What one of them is called, such as "dark rule".
 */
export function changedRules<Rules extends object>(defaults: Rules, changes: Partial<Rules>, kind: string): Rules {
  const rules = { ...defaults };
  for (const [name, value] of Object.entries(changes)) {
    if (!Object.hasOwn(rules, name))
      throw new RangeError(`"${name}" is not a ${kind}. They are: ${Object.keys(rules).join(', ')}.`);
    if (value === undefined) continue;
    requireAmounts({ [name]: value as number });
    Object.assign(rules, { [name]: value });
  }
  return rules;
}
