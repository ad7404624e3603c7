// Both triangles are the first three entries of their list, each beating the next.
const CORNERS = 3

/** 0 for the same corner, 1 against the next and -1 against the one before: by arithmetic, as no branch on it is predictable. */
function cycleEdge(own: number, other: number): number {
  return ((other - own + CORNERS + 1) % CORNERS) - 1
}

/** 1, 0 or -1 for indexes in `WEAPON_TYPES`: sword beats axe beats lance beats sword. */
export function weaponEdge(own: number, other: number): number {
  return own < CORNERS && other < CORNERS ? cycleEdge(own, other) : 0
}

/** 1, 0 or -1 for indexes in `ELEMENTS` (-1 for none): fire beats wind beats thunder beats fire; dark and light beat each other. */
export function magicEdge(own: number, other: number): number {
  if (own < 0 || other < 0) return 0
  if (own < CORNERS && other < CORNERS) return cycleEdge(own, other)
  return own >= CORNERS && other >= CORNERS && own !== other ? 1 : 0
}
