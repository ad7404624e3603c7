import { expect, test } from 'vitest'
import { unit } from '../support/battles.ts'
import { chapter, mapWith, problemsOf, say } from './support.ts'

const event = (fields: object) => ({ events: [{ on: 'enter', at: [1, 2], do: [say('x')], ...fields }] })
const action = (fields: object) => event({ do: [fields] })
const locks = (fields: object) => ({ map: mapWith(fields) })

test.each([
  [event({ unit: 'Z9' }), 'events.0.unit: unknown unit "Z9"'],
  [event({ at: [12, 0] }), 'events.0.at: (12,0) is off the map'],
  [
    event({
      at: [
        [1, 1],
        [0, 8],
      ],
    }),
    'events.0.at.1: (0,8) is off the map',
  ],
  [event({ at: 'here' }), 'events.0.at: must be a cell, as [column, row], or a list of cells'],
  [event({ at: undefined }), 'events.0.at: is missing'],
  [event({ on: 'entre' }), 'events.0.on: unknown value "entre"; did you mean "enter"?'],
  [event({ on: 'talk' }), 'events.0.target: is missing'],
  [event({ round: 2 }), 'events.0.round: is only for "on": "round"'],
  [event({ target: 'E' }), 'events.0.target: enter has no target'],
  [
    event({ if: 'flags.alarn', do: [{ type: 'flag', name: 'alarm' }] }),
    'events.0.if: column 7: unknown flag "alarn"; did you mean "alarm"?',
  ],
  [event({ if: 'foe.hp' }), 'events.0.if: column 1: foe is known only where there is a foe'],
  [event({ on: 'round', at: undefined, if: 'self.hp' }), 'events.0.if: column 1: there is no self here'],
  [
    event({ on: 'round', at: undefined, do: [{ type: 'give', item: 'cureAll' }] }),
    'events.0.do.0: has nobody to fall on',
  ],
  [event({ do: [] }), 'events.0.do: has 0 entries'],
  [{ rules: { formulas: { crit: 'flags.lucky' } } }, 'rules.formulas.crit: column 7: unknown flag "lucky"'],
  [
    { rules: { effects: { loot: { on: 'kill', do: [{ type: 'give', item: 'gold' }] } } } },
    'rules.effects.loot.do.0.item: unknown weapon or item "gold"',
  ],
  [
    action({ type: 'give', item: 'cureAl' }),
    'events.0.do.0.item: unknown weapon or item "cureAl"; did you mean "cureAll"?',
  ],
  [action({ type: 'arrive' }), 'events.0.do.0.unit: is missing'],
  [action({ type: 'arrive', unit: 'E' }), 'events.0.do.0.unit: "E" is there from the start'],
  [action({ type: 'terrain', to: 'watr' }), 'events.0.do.0.to: unknown terrain "watr"'],
  [action({ type: 'terrain', at: [-1, 0], to: 'water' }), 'events.0.do.0.at: (-1,0) is off the map'],
  [action({ type: 'team', to: 'foes' }), 'events.0.do.0.to: unknown value "foes"'],
  [action({ type: 'flag', name: 'two words' }), 'events.0.do.0.name: must be a name of letters'],
  [action({ type: 'say', text: 'a\nb' }), 'events.0.do.0.text: must be text on one line'],
  [action({ type: 'set', path: 'units.Z9.ai', value: 'idle' }), 'events.0.do.0.path: units.Z9.ai: unknown unit "Z9"'],
  [
    action({ type: 'set', path: 'units.E.ai', value: 'agressive' }),
    'events.0.do.0.value: units.E.ai: unknown AI "agressive"',
  ],
  [action({ type: 'set', path: 'units.E.ai' }), 'events.0.do.0.value: is missing'],
  [action({ type: 'set', path: 'units.E.at', value: [0, 0] }), 'events.0.do.0.path: "units.E.at" is not live'],
  [action({ type: 'set', path: 'events.0.once', value: true }), 'events.0.do.0.path: an action cannot change events'],
  [locks({ doors: [{ at: [1, 1] }] }), 'units.P.at: (1,1) is a closed door, map.doors.0'],
  [locks({ doors: [{ at: [5, 5], key: 'cureAll' }] }), 'map.doors.0.key: "cureAll" is no key'],
  [
    locks({ doors: [{ at: [5, 5] }], chests: [{ at: [5, 5], item: 'cureAll' }] }),
    'map.chests.0.at: (5,5) already has map.doors.0',
  ],
  [locks({ chests: [{ at: [5, 5], item: 'gold' }] }), 'map.chests.0.item: unknown weapon or item "gold"'],
  [{ units: [unit('P', [1, 1], { drops: ['gold'] })] }, 'units.P.drops.0: unknown weapon or item "gold"'],
  [{ units: [unit('P', [1, 1], { arrives: {} })] }, 'units.P.arrives: needs a "round", or "event": true'],
])('%j is refused as %s', (part, problem) => {
  expect(problemsOf(chapter(part))).toEqual([expect.stringContaining(problem)])
})
