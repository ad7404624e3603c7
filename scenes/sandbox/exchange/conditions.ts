// A card's conditional effects, in words.
import { html, type TemplateResult } from 'lit-html'
import type { CardEffect, CardSpec, ConditionPreview } from '../../../src/index.ts'
import { amount, signed } from '../state/words.ts'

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
    const phrase = PHRASES.get(effect.if)
    const text =
      effect.name && !phrase ? `${gainsOf(effect)} ${effect.name}` : `${gainsOf(effect)} if ${phrase ?? effect.if}`
    return html`<p class="condition ${state}" title="If ${effect.if}"><b>${mark}</b><span>${text}</span></p>`
  })
}
