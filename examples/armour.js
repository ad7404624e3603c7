// Another damage formula: each point of armour takes a share of a blow, so that no armour stops it all.
//   warclock odds duel 1P E1 --plugin examples/armour.js

/** @type {import('warclock').Plugin} */
export default {
  name: 'armour',
  version: 1,
  formulas: {
    damage({ striker, target, weapon }, base) {
      const power = weapon.might + (weapon.magical ? striker.stats.magic : striker.stats.strength)
      const armour = Math.max(0, weapon.magical ? target.stats.resistance : target.stats.defense)
      // `base` is the rules' damage, with the armour subtracted. Scaling it keeps the triangle, height and cards.
      const scale = power > armour ? base / (power - armour) : 1
      return Math.max(1, (scale * power * 10) / (10 + armour))
    },
  },
}
