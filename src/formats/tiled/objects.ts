import type { Coordinates } from '../../../components/definitions/vocabulary.ts'
import { suggest } from '../../scenario/index.ts'
import { count } from '../../scenario/wording.ts'
import { type Column, MORE_FIELDS, PATCH_COLUMNS } from '../tables/columns.ts'
import { FILE_LIMITS } from '../text/limits.ts'
import { foldName, Names } from '../text/names.ts'
import { errorAt, type Located, listSome, locateUnder, type Place, quote, warningAt } from '../text/places.ts'
import type { Reading } from '../text/reading.ts'
import { ChapterObjects } from './chapter-objects.ts'
import type { Geometry, Point } from './geometry.ts'
import type { Area, FlatLayer } from './layers.ts'
import { Outline } from './outline.ts'
import { PropertyReader, propertiesOf } from './properties.ts'
import type { ObjectResolver, ResolvedObject } from './resolve-object.ts'
import { numberRepeats } from './unit-ids.ts'

export interface MapObjects {
  readonly units: Located[]
  readonly patches: Located[]
  readonly deployment: Located[]
  readonly doors: Located[]
  readonly chests: Located[]
  readonly events: Located[]
}

/** How the map's pixels become the battle's cells. */
export interface Placement {
  readonly geometry: Geometry
  readonly area: Area
  /** How far the ground is moved. Objects that moved with it stay on their cells. */
  readonly groundOffset: Point
}

interface PlacedUnit extends ResolvedObject {
  readonly at: Coordinates
  readonly landmark: string
}

const OBJECT_CLASSES = ['unit', 'patch', 'deployment']

/** Turns the objects of the classes that a battle knows into its units, patches, deployment cells, locks and events. */
export class ObjectReader {
  private readonly units: PlacedUnit[] = []
  private readonly patches: Located[] = []
  private readonly deployment: Located[] = []
  private readonly classes: Names = new Names(OBJECT_CLASSES)
  private readonly unitProperties: PropertyReader
  private readonly patchProperties: PropertyReader
  private readonly chapter: ChapterObjects
  private readonly otherClasses: Set<string> = new Set()
  private readonly hidden: { landmark: string; place(): Place }[] = []
  private cellsTried = 0

  constructor(
    private readonly resolver: ObjectResolver,
    private readonly placement: Placement,
    columns: readonly Column[],
    private readonly reading: Reading,
  ) {
    const placeless = columns.filter((column) => column.keys[0] !== 'at' && column !== MORE_FIELDS)
    this.unitProperties = new PropertyReader(placeless, resolver.project, reading)
    this.patchProperties = new PropertyReader(PATCH_COLUMNS, resolver.project, reading)
    this.chapter = new ChapterObjects(resolver.project, reading)
  }

  /** `listedIds` are those of the units that the scenario has without the map. */
  async read(layers: readonly FlatLayer[], listedIds: readonly unknown[]): Promise<MapObjects> {
    for (const layer of layers) {
      for (const [index, value] of layer.value.objects.entries()) {
        const locate = locateUnder(layer.locate, 'objects', index)
        const landmark = value.id === undefined ? 'an object without an id' : `object ${value.id}`
        this.add(
          await this.resolver.resolve({ value, locate }),
          layer,
          landmark,
          (): Place => ({ ...locate([]), landmark }),
        )
      }
    }
    if (this.hidden.length > 0) {
      const which = listSome(this.hidden.map(({ landmark }) => landmark))
      this.reading.warn(
        warningAt({ ...this.hidden[0].place(), landmark: undefined }, `left out what is hidden: ${which}`),
      )
    }
    return {
      units: this.readUnits(listedIds),
      patches: this.patches,
      deployment: this.deployment,
      ...this.chapter.found,
    }
  }

  private readUnits(listedIds: readonly unknown[]): Located[] {
    const [first] = this.units
    if (first && !this.units.some((unit) => this.gives(unit.sources, 'team'))) {
      const which = listSome(this.units.map(({ landmark }) => landmark))
      const message =
        listedIds.length > 0
          ? `left out the map's units, as none has a team: ${which}; set map.objects to false to take its ground alone`
          : "no unit of this map has a team; if they are another game's, a scenario that lists its own can take the ground alone"
      this.reading.warn(warningAt(first.sources[first.sources.length - 1].locate([]), message))
      if (listedIds.length > 0) return []
    }
    const entries = this.units.map(({ sources, landmark }) => this.unitProperties.read(sources, landmark))
    const wanted = this.units.map(({ object, sources }, index) => {
      const { id } = entries[index].value
      if (typeof id === 'string') return { id, isFixed: this.gives(sources.slice(-1), 'id') }
      return { id: object.name?.trim() || `unit${object.id ?? index + 1}`, isFixed: false }
    })
    const ids = numberRepeats(wanted, listedIds)
    return entries.map(({ value, locate }, index) => ({
      value: { ...value, id: ids[index], at: this.units[index].at },
      locate,
    }))
  }

  private gives(sources: ResolvedObject['sources'], property: string): boolean {
    return sources.some((source) =>
      propertiesOf(source, this.resolver.project).some(({ name, text }) => text !== '' && foldName(name) === property),
    )
  }

  private add(resolved: ResolvedObject, layer: FlatLayer, landmark: string, place: () => Place): void {
    const { object, sources } = resolved
    const ofChapter = this.chapter.kindOf(resolved, place)
    const kind = ofChapter ?? this.classes.find(resolved.class)
    const { geometry, area, groundOffset } = this.placement
    const offset = { x: layer.offset.x - groundOffset.x, y: layer.offset.y - groundOffset.y }
    const outline = new Outline(object, offset, resolved.tile)
    const shift = ([x, y]: Coordinates): Coordinates => [x - area.x, y - area.y]
    const covered = (): Coordinates[] => outline.cells(geometry, area, (work) => this.spend(work, place)).map(shift)
    if (!kind) this.noteOther(resolved, place)
    else if (!layer.visible || object.visible === false) this.hidden.push({ landmark, place })
    else if (ofChapter) this.chapter.add(ofChapter, resolved, landmark, covered)
    else if (kind === 'unit') this.units.push({ ...resolved, at: shift(outline.cell(geometry)), landmark })
    else if (kind === 'patch') {
      const { value, locate } = this.patchProperties.read(sources, landmark)
      for (const at of covered()) this.patches.push({ value: { ...value, at }, locate })
    } else for (const at of covered()) this.deployment.push({ value: at, locate: place })
  }

  /** A map's other objects are none of ours. Only one that looks like a slip is worth a word. */
  private noteOther({ class: name, sources }: ResolvedObject, place: () => Place): void {
    const hasTeam = this.gives(sources, 'team')
    const key = `${hasTeam} ${name}`
    if (this.otherClasses.has(key)) return
    this.otherClasses.add(key)
    const near = hasTeam ? 'unit' : name && suggest(name, OBJECT_CLASSES)
    const which = name ? `of the class ${quote(name)}` : 'without a class'
    if (near) this.reading.warn(warningAt(place(), `ignored objects ${which}; should the class be ${quote(near)}?`))
  }

  private spend(work: number, place: () => Place): void {
    this.cellsTried += work
    if (this.cellsTried <= FILE_LIMITS.coveredCells) return
    throw errorAt(place(), `the objects cover over ${count(FILE_LIMITS.coveredCells)} cells, which is the limit`)
  }
}
