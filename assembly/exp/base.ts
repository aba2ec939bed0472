/** The base of an exponential or a logarithm. On ordinary paths it is a constant, and tests of it fold away. */
export enum Base {
  E,
  TWO,
  TEN,
}
