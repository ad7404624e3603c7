import type { Coordinates } from '../../../components/definitions/vocabulary.ts'
import { CHEST_COLUMNS, COLUMNS, DOOR_COLUMNS } from '../tables/columns.ts'
import { eventOfRow } from '../tables/event-cells.ts'
import { foldName } from '../text/names.ts'
import { type Located, type Place, quote, warningAt } from '../text/places.ts'
import type { Reading } from '../text/reading.ts'
import type { Project } from './project.ts'
import { PropertyReader, propertiesOf } from './properties.ts'
import type { ResolvedObject } from './resolve-object.ts'

/** Other games' maps have objects of these classes too, so one is ours only if it has one of these properties. */
const MARKS = { door: ['requiresKey', 'key'], chest: ['item'], event: ['on'] } as const
const KINDS = ['door', 'chest', 'event'] as const
type Kind = (typeof KINDS)[number]

/** Turns objects into doors, chests and events. */
export class ChapterObjects {
  readonly found: Readonly<Record<`${Kind}s`, Located[]>> = { doors: [], chests: [], events: [] }
  private readonly readers: Readonly<Record<Kind, PropertyReader>>
  private readonly warned: Set<Kind> = new Set()

  constructor(
    private readonly project: Project,
    private readonly reading: Reading,
  ) {
    this.readers = {
      door: new PropertyReader(DOOR_COLUMNS, project, reading),
      chest: new PropertyReader(CHEST_COLUMNS, project, reading),
      event: new PropertyReader(COLUMNS.events, project, reading),
    }
  }

  kindOf({ class: name, sources }: ResolvedObject, place: () => Place): Kind | null {
    const kind = KINDS.find((each) => each === foldName(name))
    if (kind === undefined) return null
    const given = sources.flatMap((source) => propertiesOf(source, this.project)).filter(({ text }) => text !== '')
    if (given.some((property) => MARKS[kind].some((mark) => foldName(mark) === foldName(property.name)))) return kind
    if (!this.warned.has(kind))
      this.reading.warn(
        warningAt(
          place(),
          `ignored objects of the class ${quote(name)} that lack the property ${quote(MARKS[kind][0])}`,
        ),
      )
    this.warned.add(kind)
    return null
  }

  add(kind: Kind, { object, sources }: ResolvedObject, landmark: string, covered: () => Coordinates[]): void {
    const { value, locate } = this.readers[kind].read(sources, landmark)
    if (kind !== 'event') {
      for (const at of covered()) this.found[`${kind}s`].push({ value: { ...value, at }, locate })
      return
    }
    const name = object.name?.trim()
    // An event of another kind has to be put somewhere, too, but is not about that place.
    const isPlaced = ['enter', 'visit'].includes(foldName(String(value.on)))
    this.found.events.push(
      eventOfRow({ value: { ...(name && { name }), ...(isPlaced && { at: covered() }), ...value }, locate }),
    )
  }
}
