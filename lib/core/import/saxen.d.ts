declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      handle: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: 'text' | 'cdata' | 'closeTag', handle: (value: string, decode: Decode) => void): void;
    write(xml: string): void;
    end(): void;
  }
}
