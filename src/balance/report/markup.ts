/** HTML or SVG that is safe to embed as it is. */
export class Markup {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[]

/** A template in which all that is not itself `Markup` becomes text, so that no name can be read as a tag. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  const pieces = parts.map((part) => part.replace(/\n\s*/g, '\n'))
  return new Markup(pieces.reduce((source, part, place) => source + render(values[place - 1]) + part))
}

function render(content: Content): string {
  if (content instanceof Markup) return content.source
  if (typeof content === 'string') return content.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
  // Bare numbers are coordinates; figures for the reader come formatted.
  if (typeof content === 'number') return String(Number(content.toFixed(2)))
  return content ? content.map(render).join('') : ''
}
