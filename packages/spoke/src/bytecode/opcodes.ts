/**
 * An instruction is four words: the opcode and `a`, `b`, `c`. Operands are registers of the running frame unless
 * said otherwise; a `…K` form takes a whole number in place of its last register.
 */
export const Op = {
  /** a = b */
  Move: 0,
  /** a = b, which is about to be `this` and so may not be null */
  MoveSelf: 1,
  /** a = the number b */
  Int: 2,
  /** a = constant number b */
  Constant: 3,
  // a = b op c, wrapping at 32 bits
  Add: 4,
  Subtract: 5,
  Multiply: 6,
  Divide: 7,
  Remainder: 8,
  AddK: 9,
  MultiplyK: 10,
  DivideK: 11,
  RemainderK: 12,
  // a = b op c
  AddFloat: 13,
  SubtractFloat: 14,
  MultiplyFloat: 15,
  DivideFloat: 16,
  RemainderFloat: 17,
  Join: 18,
  /** a = b as text */
  Text: 19,
  // Go to c if the test of a (and b) holds. Each even opcode is followed by its opposite.
  IfTrue: 20,
  IfFalse: 21,
  IfLess: 22,
  IfNotLess: 23,
  IfAtMost: 24,
  IfNotAtMost: 25,
  IfEqual: 26,
  IfNotEqual: 27,
  IfLessK: 28,
  IfNotLessK: 29,
  IfAtMostK: 30,
  IfNotAtMostK: 31,
  IfEqualK: 32,
  IfNotEqualK: 33,
  IfSame: 34,
  IfNotSame: 35,
  /** Go forward to c. */
  Jump: 36,
  /** Go back to c, and pay for the instructions between. */
  Loop: 37,
  /** Check the array in a, and note its length in a+1 and an index in a+2. */
  EachStart: 38,
  /** b = the next item of that array, or else go to c. */
  EachNext: 39,
  /** a = slot number c of b */
  Field: 40,
  /** slot number c of b = a */
  SetField: 41,
  /** a = b[c] */
  Item: 42,
  /** b[c] = a */
  SetItem: 43,
  /** a = the length of b */
  Length: 44,
  /** Add a to the end of b. */
  Append: 45,
  /** a = a record of shape number c, filled from b on */
  NewRecord: 46,
  /** a = an array of c items from b on */
  NewArray: 47,
  /** a = the function at c. Its frame starts at b, where its arguments are. */
  Call: 48,
  /** The same, for the closure in b. */
  CallClosure: 49,
  /** The same, for the function that table c gives for the shape of b. */
  CallByShape: 50,
  Return: 51,
  /** a = intrinsic number c of the arguments from b on */
  Intrinsic: 52,
  /** a = host function number c of the arguments from b on */
  Host: 53,
  /** A statement starts. Only a program compiled for debugging has these. */
  Line: 54,
  /** Fail with constant number a as the message. */
  Fail: 55,
  Halt: 56,
  /** Stands before each function and is never run: a is the cost of a call, b the size of its frame. */
  Header: 57,
  /** a += b, and skip the `Loop` that follows unless a < c, or a <= c if that `Loop`'s a is 1. */
  Count: 58,
  /** b[c] = constant number a */
  SetItemK: 59,
  /** Add constant number a to the end of b. */
  AppendK: 60,
} as const;
export type Op = typeof Op;
