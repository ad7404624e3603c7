// A document's fight and undo history as text. Steps share most of what they hold, so that is listed once and numbered.
import { strFromU8, strToU8 } from 'fflate'
import { z } from 'zod'
import type { BattleEvent, Scenario, Script, ScriptInput } from '../../../src/index.ts'
import type { BattleDocument } from '../state/document.ts'
import { type Draft, scenarioOf } from '../state/draft.ts'
import { type Start, verdictsOf } from '../state/open-battle.ts'
import type { Position } from '../state/position.ts'
import { type Step, thinned } from '../state/steps.ts'
import { pack, unpack } from './packing.ts'
import { changesSchema } from './share-link.ts'
import { quietly } from './storage.ts'
import { readScenarios, scenariosSchema, storeScenarios } from './stored-scenarios.ts'

const eventShape = z.object({ type: z.string(), seq: z.number() })
export const logSchema = z.array(z.custom<BattleEvent>((event) => eventShape.safeParse(event).success))

const count = z.int().min(0)
const draftSchema = z.object({ original: count, base: count, changes: changesSchema, seed: z.string() })
const scriptSchema = z.object({ inputs: z.array(count), beats: count, hash: z.string() })
const positionSchema = z.object({
  start: count,
  script: scriptSchema,
  rewound: z.object({ whole: scriptSchema, index: count, at: scriptSchema }).nullable(),
})
const stepsSchema = z.array(z.object({ label: z.string(), draft: draftSchema, position: positionSchema }))
const historySchema = z.object({
  version: z.literal(2),
  /** Numbered from 2. The first two are the stored draft's original and base. */
  scenarios: scenariosSchema,
  starts: z.array(z.union([z.object({ draft: draftSchema }), z.object({ save: z.string(), log: logSchema })])),
  /** For each start. */
  verdicts: z.array(z.array(z.tuple([z.string(), count]))).default([]),
  inputs: z.array(z.object({ kind: z.enum(['order', 'set', 'reseed']), beat: count, data: z.string() })),
  position: positionSchema,
  past: stepsSchema,
  future: stepsSchema,
  save: z.string().nullable(),
})
type Stored = z.infer<typeof historySchema>
type StoredDraft = z.infer<typeof draftSchema>
type StoredScript = z.infer<typeof scriptSchema>

export interface History {
  /** Null if its scenario can no longer be read. */
  readonly position: Position | null
  readonly past: readonly Step[]
  readonly future: readonly Step[]
  /** The position again. Unlike a script, it holds when the AI, a plugin or the built-in content has changed. */
  readonly save: Uint8Array | null
}

function numberIn<Item>(list: Item[], item: Item): number {
  return list.includes(item) ? list.indexOf(item) : list.push(item) - 1
}

export function packHistory({ draft, fight, past, future }: BattleDocument, mostSteps: number): string {
  const scenarios: Scenario[] = [draft.original, draft.base]
  const starts: Start[] = []
  const inputs: ScriptInput[] = []
  const inputNumbers = new Map<string, number>()
  const inputOf = (input: ScriptInput): number => {
    const key = `${input.beat} ${input.data}`
    const number = inputNumbers.get(key) ?? inputs.push(input) - 1
    inputNumbers.set(key, number)
    return number
  }
  const draftOf = ({ original, base, changes, seed }: Draft): object => {
    return { original: numberIn(scenarios, original), base: numberIn(scenarios, base), changes, seed }
  }
  const scriptOf = (script: Script): StoredScript => ({ ...script, inputs: script.inputs.map(inputOf) })
  const positionOf = ({ start, script, rewound }: Position): Stored['position'] => ({
    start: numberIn(starts, start),
    script: scriptOf(script),
    rewound: rewound && { index: rewound.index, whole: scriptOf(rewound.whole), at: scriptOf(rewound.at) },
  })
  const stepsOf = (steps: readonly Step[]): object[] =>
    thinned(steps, mostSteps).map((step) => ({
      ...step,
      draft: draftOf(step.draft),
      position: positionOf(step.position),
    }))
  const needsSave = !fight.isUnplayed && !fight.match.tableau.isCrowd
  // Each of these adds to the lists that come after it.
  const content = {
    version: 2,
    position: positionOf(fight.position),
    past: stepsOf(past),
    future: stepsOf(future),
    starts: starts.map((start) =>
      'save' in start ? { ...start, save: strFromU8(start.save, true) } : { draft: draftOf(start.draft) },
    ),
    verdicts: starts.map((start) => [...verdictsOf(start)]),
    scenarios: storeScenarios(scenarios.slice(2)),
    inputs,
    save: needsSave ? strFromU8(fight.battle.save(), true) : null,
  }
  return pack(content, 1)
}

/** Throws if it is damaged. A step whose scenario can no longer be read is left out. */
export function unpackHistory(packed: string, present: Draft): History {
  const stored = historySchema.parse(unpack(packed))
  const scenarios = [present.original, present.base, ...readScenarios(stored.scenarios)]
  const found = <Item>(list: readonly (Item | null)[], number: number): Item => {
    const item = list[number]
    if (!item) throw new Error('The stored history names something that it does not hold.')
    return item
  }
  const draftOf = ({ original, base, ...rest }: StoredDraft): Draft => ({
    ...rest,
    original: found(scenarios, original),
    base: found(scenarios, base),
  })
  const checked = (draft: Draft): Draft => scenarioOf(draft) && draft
  const starts = stored.starts.map((start) =>
    quietly(
      (): Start =>
        'save' in start ? { ...start, save: strToU8(start.save, true) } : { draft: checked(draftOf(start.draft)) },
    ),
  )
  for (const [at, start] of starts.entries())
    if (start) for (const [key, choice] of stored.verdicts[at] ?? []) verdictsOf(start).set(key, choice)
  const scriptOf = (script: StoredScript): Script => ({
    ...script,
    inputs: script.inputs.map((number) => found(stored.inputs, number)),
  })
  const positionOf = ({ start, script, rewound }: Stored['position']): Position => ({
    start: found(starts, start),
    script: scriptOf(script),
    rewound: rewound && { index: rewound.index, whole: scriptOf(rewound.whole), at: scriptOf(rewound.at) },
  })
  const stepsOf = (steps: Stored['past']): Step[] =>
    steps.flatMap(
      (step) =>
        quietly(() => ({ ...step, draft: checked(draftOf(step.draft)), position: positionOf(step.position) })) ?? [],
    )
  return {
    position: quietly(() => positionOf(stored.position)),
    past: stepsOf(stored.past),
    future: stepsOf(stored.future),
    save: stored.save === null ? null : strToU8(stored.save, true),
  }
}
