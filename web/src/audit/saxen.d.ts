/** The part of saxen that we use. It ships no types. */
declare module "saxen" {
  export class Parser {
    on(event: "openTag", handle: (name: string, attributes: () => object) => void): this;
    on(event: "closeTag" | "text" | "cdata", handle: (text: string) => void): this;
    on(event: "error", handle: (error: Error) => void): this;
    write(xml: string): this;
    end(): void;
  }
}
