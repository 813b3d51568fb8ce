# Writes OUTPUT, a C++ file that defines bytes_of(KIND) for FILES. embedded.hpp has the enumeration, with each file's stem.
set(source "#include \"assets/embedded.hpp\"\n\nstd::span<const unsigned char> war::bytes_of(${KIND} file) {\n  switch (file) {\n")
foreach(file IN LISTS FILES)
  cmake_path(GET file STEM name)
  file(READ "${file}" hex HEX)
  # One string literal compiles many times faster than a list of numbers.
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND source "    case ${KIND}::${name}: {\n      static const unsigned char bytes[] = \"${escaped}\";\n"
                       "      return {bytes, sizeof bytes - 1};\n    }\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}  }\n  return {};\n}\n")
