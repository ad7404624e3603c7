// An AI that weighs every attack open to it, from every cell that it could make it from, by its exact odds.
//   warclock balance examples/mirror.json --plugin examples/lookahead.js

/** A death counts as this many HP more. */
const LIFE = 25

function worthOf(view, me, foe, from) {
  // An exchange has exact odds only for given plans, so there the AI's plans are sampled.
  const { expected, kill, death } = view.odds(me.id, foe.id, { from, samples: 16 })
  const gain = foe.hp - expected.defenderHp + LIFE * kill
  const loss = me.hp - expected.attackerHp + LIFE * death
  // Wounds count for more on one who is nearer to falling.
  return gain * (2 - foe.hp / foe.maxHp) - loss
}

function attacksOf(view, me) {
  const { attackSeconds, attackEnergy } = view.scenario.tuning
  const { range } = me.inventory.find((gear) => gear.equipped)
  const foes = view.units().filter((unit) => unit.alive && (unit.team === 'enemy') !== (me.team === 'enemy'))
  const leavesEnough = ({ seconds, energy }) =>
    seconds + attackSeconds <= me.remain && energy + attackEnergy <= me.energy
  const cells = [
    me.at,
    ...view
      .reachable(me.id)
      .filter(leavesEnough)
      .map(({ at }) => at),
  ]
  return foes.flatMap((foe) => {
    const attack = { type: 'attack', unit: me.id, target: foe.id }
    if (!view.check(attack).ok) return []
    return cells
      .filter((at) => view.distance(at, foe.at) >= range.min && view.distance(at, foe.at) <= range.max)
      .map((at) => ({
        command: at === me.at ? attack : { type: 'move', unit: me.id, to: at },
        // Walking has to gain something, or it would wander between equally good cells.
        worth: worthOf(view, me, foe, at) - (at === me.at ? 0 : 0.5),
      }))
  })
}

/** @type {import('warclock').Plugin} */
export default {
  name: 'lookahead',
  version: 1,
  ai: {
    lookahead(view, unit, { kind, fallback }) {
      const me = view.unit(unit)
      if (kind !== 'action' || me.weapon === null) return fallback()
      const [best] = attacksOf(view, me).sort((a, b) => b.worth - a.worth)
      if (best === undefined) return fallback()
      return best.worth > 0 ? best.command : { type: 'wait', unit }
    },
  },
}
