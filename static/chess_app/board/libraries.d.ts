// cm-chessboard ships no types. These cover the little of it that pieces.js uses.
declare module "cm-chessboard/src/Chessboard.js" {
  export class Chessboard {
    constructor(element: HTMLElement, props: object);
    setPosition(fen: string, animated: boolean): Promise<void>;
    setOrientation(color: string): Promise<void>;
  }
}
