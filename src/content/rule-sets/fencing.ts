// The built-in rules, with a reason to choose between the point and the edge.
import type { Part } from './shared.ts'

export const FENCING: Part = {
  cards: {
    thrust: {
      description: 'The point slips past a guard and finds the gaps in armor, but a step aside avoids it.',
      effects: [
        { type: 'strike', damage: 0.6 },
        { type: 'strike', if: 'foeDefends', name: 'past the guard', hit: 25 },
        { type: 'strike', if: 'foeEvades', name: 'stepped around', hit: -10 },
        { type: 'strike', if: 'foe.armorDefense >= 3', name: 'into the gaps', damage: 1.35 },
      ],
    },
    swing: {
      description: 'The edge catches one who steps away and weighs on one who is off balance, but a guard stops it.',
      effects: [
        { type: 'strike', damage: 0.6 },
        { type: 'strike', if: 'foeEvades', name: 'across the step', hit: 15 },
        { type: 'strike', if: 'foeDefends', name: 'into the guard', hit: -25 },
        {
          type: 'strike',
          if: "self.weapon.weaponType == 'mace' || foeBalance < 0.5",
          name: 'with weight',
          damage: 1.2,
        },
      ],
    },
  },
}
