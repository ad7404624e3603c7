/** The hero cannot lose: the dummy is unarmed, idle and has 1 HP. */
export const WALKOVER = {
  name: 'Walkover',
  melee: 'classic',
  map: { width: 4, height: 2 },
  units: [
    { id: 'hero', team: 'player', at: [0, 0] },
    { id: 'dummy', team: 'enemy', at: [3, 0], weapon: null, currentHp: 1, ai: 'idle' },
  ],
}

/** Two idle rows of `size` units, so it lasts until the round limit and its log is as long as a test needs. */
export function standoff(size: number, roundLimit: number) {
  const row = (team: string, y: number) =>
    Array.from({ length: size }, (_, x) => ({ id: `${team}${x}`, team, at: [x, y], ai: 'idle' }))
  return { map: { width: size, height: 4 }, units: [...row('player', 0), ...row('enemy', 3)], tuning: { roundLimit } }
}
