// What a card does, in words made from its data.
import type { CardEffect, CardSpec } from '../../../src/index.ts'
import { amount, count, sentences, signed } from '../state/words.ts'

const TRIGGERS: Readonly<Record<NonNullable<CardSpec['trigger']>, string>> = {
  attacked: 'an enemy starts a strike at you',
  approached: 'an enemy closes in',
  retreated: 'an enemy backs away',
  defended: 'an enemy guards',
  played: 'an enemy plays any card at you',
  struck: 'you are hit',
  missed: 'a strike misses you',
  parried: 'a strike fails against your guard',
}

type Gains = Partial<Record<'damage' | 'hit' | 'crit' | 'pierce' | 'defend' | 'contest', number>>

export function gainWords({ damage = 1, hit = 0, crit = 0, pierce = 0, defend = 0, contest = 0 }: Gains): string[] {
  return [
    hit !== 0 && `${signed(hit)} hit`,
    crit !== 0 && `${signed(crit)} crit`,
    damage !== 1 && `×${amount(damage)} damage`,
    pierce !== 0 && `${amount(pierce * 100)}% of the guard ignored`,
    defend !== 0 && `${signed(defend)} guard`,
    contest !== 0 && `${signed(contest)} in a contest`,
  ].filter((words) => words !== false)
}

function effectWords(effect: CardEffect, { targeting, modifies = 'strike' }: CardSpec): string {
  switch (effect.type) {
    case 'strike': {
      const whom =
        targeting === 'all_in_range' ? ' every enemy in reach' : targeting === 'all_enemies' ? ' every enemy' : ''
      const extras = gainWords({ hit: effect.hit, crit: effect.crit })
      return [`Strikes${whom} for ${amount(effect.damage * 100)}% damage`, ...extras].join(', ')
    }
    case 'defend':
      return `Guards: strikes at you meanwhile lose ${effect.hit} hit`
    case 'evade':
      return `Evades: strikes at you meanwhile lose ${effect.hit} hit`
    case 'overlay':
      return `Your strikes meanwhile get ${gainWords(effect).join(', ') || 'nothing'}`
    case 'modify':
      return `Gives ${modifies === 'footwork' ? modifies : `a ${modifies}`} ${gainWords(effect).join(', ') || 'nothing'}`
    case 'range':
      return `${effect.steps < 0 ? 'Closes' : 'Opens'} the range by ${count(Math.abs(effect.steps), 'step')}`
    case 'position':
    case 'control':
      return `${signed(effect.amount)} ${effect.type}`
    case 'unbalance':
      return `The enemy loses ${amount(effect.amount)} balance`
    case 'steady':
      return `${signed(effect.amount)} balance`
    case 'recover':
      return `Regains ${amount(effect.stamina)} stamina`
    case 'face':
      return 'Turns to face the target'
    case 'stand':
      return 'Counts as no footwork'
  }
}

/** Effects that have a condition are left to `conditionLines`. */
export function cardWords(card: CardSpec): string {
  return sentences([
    card.trigger && `Hold it, and it fires when ${TRIGGERS[card.trigger]}`,
    ...card.effects.filter((effect) => effect.if === undefined).map((effect) => effectWords(effect, card)),
  ])
}
