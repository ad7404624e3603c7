// What a study plays from: a scenario, a campaign or a saved position.
import { SIDES, type SideName } from '../../../components/definitions/vocabulary.ts'
import { chaptersOf, type Playable } from '../../campaign/campaign.ts'
import { changePlayable } from '../../campaign/change-campaign.ts'
import { parsePlayable } from '../../campaign/parse-campaign.ts'
import { nextScenarioOf } from '../../commands/live-changes.ts'
import type { Plugin } from '../../plugins/plugin.ts'
import { worldOf } from '../../questions/battle-view.ts'
import { setPath } from '../../scenario/index.ts'
import { openPosition } from '../batch/battle-factory.ts'
import { BalanceError } from '../batch/errors.ts'
import type { BatchSetup, Changes } from '../batch/job.ts'

export interface StudyStart {
  /** With `set` and `seed` applied. For a save, the scenario that it holds. */
  readonly scenario: Playable
  readonly plugins: readonly Plugin[]
  /** With `set` applied. */
  readonly save?: readonly number[]
  /** The round that the save is in. */
  readonly round?: number
}

/** Who plays each side. Where a campaign's chapters differ, it reads like `standard/veteran`. */
export type Commanders = Readonly<Record<SideName, string>>

export function openStart(
  input: unknown,
  set: Changes,
  seed: string | undefined,
  plugins: readonly Plugin[],
): StudyStart {
  if (!(input instanceof Uint8Array)) {
    const scenario = changePlayable(parsePlayable(input, { plugins }), seed === undefined ? set : { ...set, seed })
    return { scenario, plugins }
  }
  const position = openPosition(input, set, { plugins })
  if (position.result) throw new BalanceError(`the saved battle is already over (${position.result.outcome})`)
  const scenario = setPath(nextScenarioOf(worldOf(position)), 'seed', seed ?? position.seed)
  return { scenario, plugins, save: [...position.save()], round: position.round }
}

/** What all of a study's batches share. With a trial laid over it, it is a `BatchPlayer`'s setup. */
export function startOf({ scenario, save }: Pick<StudyStart, 'scenario' | 'save'>): BatchSetup {
  return save ? { save, seed: scenario.seed } : { scenario }
}

/** The scenario with these changes. It throws if they are bad, or more than a save can take. */
export function changedStart({ scenario, save, plugins }: StudyStart, changes: Changes): Playable {
  if (Object.hasOwn(changes, 'seed')) {
    throw new BalanceError('seed: every battle has its own already, so play more battles instead of changing it')
  }
  return save ? nextScenarioOf(worldOf(openPosition(save, changes, { plugins }))) : changePlayable(scenario, changes)
}

export function commandersOf({ scenario }: StudyStart, changes: Changes = {}): Commanders {
  const own = Object.entries(changes).filter(([path]) => /^(chapters\.[^.]+\.)?commanders\b/.test(path))
  const chapters = chaptersOf(changePlayable(scenario, Object.fromEntries(own)))
  const [player, enemy] = SIDES.map((side) =>
    [...new Set(chapters.map(({ commanders }) => commanders[side]))].join('/'),
  )
  return { player, enemy }
}
