// A mechanic: its owner heals by a share of the damage that it deals.
//   warclock run examples/vampire.json --plugin examples/lifesteal.js

/** @type {import('warclock').Plugin} */
export default {
  name: 'lifesteal',
  version: 1,
  effects: {
    lifesteal: {
      afterStrike: (strike, { percent = 50 }) => ({ type: 'heal', amount: (strike.damage * percent) / 100 }),
    },
  },
}
