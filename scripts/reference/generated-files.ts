import { jsonSchema } from './json-schema.ts'
import { referencePage } from './reference-page.ts'

/** The text of each generated file, by its path in the project. */
export function generatedFiles(): Record<string, string> {
  return {
    'docs/reference.md': referencePage(),
    'schema/scenario.schema.json': `${JSON.stringify(jsonSchema(), null, 2)}\n`,
  }
}
