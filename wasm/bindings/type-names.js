// Without RTTI, Embind's errors name a type by its address. Its own function for that links printf.
addToLibrary({
  $getTypeName__deps: [],
  $getTypeName: (type) => `0x${type.toString(16)}`,
});
