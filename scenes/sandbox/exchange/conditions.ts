// A card's conditional effects, in words.
import { html, type TemplateResult } from 'lit-html'
import type { CardEffect, CardSpec, ConditionPreview } from '../../../src/index.ts'
import { amount, signed, titleOf } from '../state/words.ts'

const PHRASES: ReadonlyMap<string, string> = new Map([
  ['foeDefends', 'the enemy guards'],
  ['foeEvades', 'the enemy evades'],
  ['foeStrikes', 'the enemy strikes'],
  ['foeMoves', 'the enemy moves'],
])

function gainsOf(effect: CardEffect): string {
  const isOfStrike = ['strike', 'overlay', 'modify'].includes(effect.type)
  const gains = Object.entries(effect).flatMap(([key, value]) => {
    if (typeof value !== 'number' || key === 'surrounded' || value === (key === 'damage' ? 1 : 0)) return []
    return key === 'damage' ? `×${amount(value)} damage` : `${signed(value)} ${isOfStrike ? key : effect.type}`
  })
  return gains.join(', ') || effect.type
}

/** One that is not among `known` has not been judged yet. */
export function conditionLines({ effects }: CardSpec, known: readonly ConditionPreview[]): TemplateResult[] {
  return effects.flatMap((effect, index) => {
    if (effect.if === undefined) return []
    const holds = known.find((each) => each.effect === index)?.holds ?? null
    const [state, mark] = holds === null ? ['open', '?'] : holds ? ['met', '✓'] : ['unmet', '✗']
    return html`<p class="condition ${state}"><b>${mark}</b> ${effect.name ? `${titleOf(effect.name)}: ` : ''}${gainsOf(effect)}
      <small>if ${PHRASES.get(effect.if) ?? effect.if}</small></p>`
  })
}
