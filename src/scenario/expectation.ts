import { z } from 'zod'
import { boundsOf, fieldOf, optionsOf, type Schema } from './schema-walk.ts'
import { count } from './wording.ts'

/** What a schema accepts, in words that follow "must be". */
export function expectation(schema: Schema): string {
  const { core, notes, nullable } = fieldOf(schema)
  return (notes.expected ?? shapeInWords(core)) + (nullable ? ', or null' : '')
}

function shapeInWords(core: Schema): string {
  const options = optionsOf(core)
  if (options !== undefined) return options.length === 1 ? JSON.stringify(options[0]) : `one of ${options.join(', ')}`
  if (core instanceof z.ZodNumber) return numberInWords(core)
  if (core instanceof z.ZodString) return 'text'
  if (core instanceof z.ZodBoolean) return 'true or false'
  if (core instanceof z.ZodArray) return 'a list'
  if (core instanceof z.ZodTuple) return `a list of ${core.def.items.length}`
  if (core instanceof z.ZodDiscriminatedUnion) return `an object with a "${core.def.discriminator}"`
  if (core instanceof z.ZodUnion) return [...new Set(core.options.map(expectation))].join(' or ')
  if (core instanceof z.ZodRecord) return 'an object of entries by name'
  if (!(core instanceof z.ZodObject)) return 'a value'
  const keys = Object.keys(core.shape)
  return keys.length <= 4 ? `an object, as { ${keys.join(', ')} }` : 'an object'
}

function numberInWords(schema: z.ZodNumber): string {
  const { min, max, whole } = boundsOf(schema)
  const noun = whole ? 'a whole number' : 'a number'
  if (min > -Infinity && max < Infinity) return `${noun} from ${count(min)} to ${count(max)}`
  if (min > -Infinity) return `${noun} of ${count(min)} or more`
  return max < Infinity ? `${noun} of ${count(max)} or less` : noun
}
