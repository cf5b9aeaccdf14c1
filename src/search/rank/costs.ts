/**
 * How far a result is from a query's spelling: its costs are added, and less is better. The thousands say
 * how well the query matches. The rest order the results that match equally well.
 */
export const COST = {
  // How the result's own name matches.
  exact: 0,
  /** The terms make up the whole name, but in another order. */
  reordered: 1900,
  prefix: 2000,
  /** At the start of a later word. */
  substring: 3000,
  /** Several terms, with gaps or out of order. */
  scattered: 4000,
  /** Further, for a type that is not named by its exact class name. */
  partOfTypeName: 20_000,

  // Terms that match the module, the member or an ancestor instead.
  context: 1000,
  /** For each term that is only a part of the name that it matches. */
  partialTerm: 2200,
  /** Further, for each term that starts inside a word. */
  midWordTerm: 2500,
  /** A field that is placed by its module alone: `sql instance` likelier means a member. */
  moduleOnly: 2000,
  lastTermElsewhere: 1500,
  /** Terms joined by dots that are not parent and child. */
  brokenPath: 1100,

  // Other readings of a query.
  /** From this cost on, the best result is so poor that a typo or a label is likelier. */
  doubtful: 4500,
  /** By how much another reading must be better. */
  otherReading: 500,

  // What the result is. Resources cost nothing.
  module: 90,
  function: 200,
  unusedType: 250,
  field: 400,
  /** After all that exists and matches as well. */
  removed: 800,
  outputOnly: 100,
  /** A deprecated field, and a sidelined member with its fields. */
  deprecated: 80,
  type: 900,
  /** A field or member that is matched by the name of its class. */
  byClassName: 50,
  /** A Terraform name that is guessed, for each step of doubt. */
  terraformDoubt: 60,

  // Among equals.
  otherNumber: 45,
  /** In `nodePools.name`, the first term likelier means a field than the member `NodePool`. */
  memberForField: 30,
  depth: 4,
  /** At most, for a member that few examples use. */
  unmentioned: 12,
  /** At most, for the letters of a name that no term matches. */
  leftover: 2,
  /** A member has no depth, so its leftover letters and its obscurity count this many times. */
  memberWeight: 20,
} as const;
