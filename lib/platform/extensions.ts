import type { Context, Reaction } from './context';

/** A place where an area calls on those that build on it, without importing them. */
export type ExtensionPoint<Extension> = string & { readonly extension?: Extension };

export function extensionPoint<Extension>(name: string): ExtensionPoint<Extension> {
  return name;
}

/** Goes into the providing area's `reactions`. */
export function provide<Extension>(
  point: ExtensionPoint<Extension>,
  extension: NoInfer<Extension>,
): Reaction {
  return { type: point, run: () => extension };
}

export function providersOf<Extension>({ app }: Context, point: ExtensionPoint<Extension>): Extension[] {
  return app.reactions.filter(({ type }) => type === point).map(({ run }) => (run as () => Extension)());
}
