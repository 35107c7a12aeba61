/** What a check found. `code` is for the page to put into a player's words. */
export class Flaw extends Error {
  constructor(version, code, problem) {
    super(problem);
    this.version = version;
    this.code = code;
  }
}
