/** An entry of examples/index.json. Beside that are NAME.zip and NAME.png. */
export interface Example {
  name: string;
  title: string;
  about: string;
  /** For a step of the tutorial, its text as HTML. */
  guide?: string;
}
