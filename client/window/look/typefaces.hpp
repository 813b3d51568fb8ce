// The typefaces that are built into the program.
#pragma once

#include <array>
#include <map>
#include <memory>

#include "assets/embedded.hpp"
#include "window/machine/font_source.hpp"

namespace war {

class Typefaces {
 public:
  Typefaces();
  Typefaces(const Typefaces&) = delete;
  Typefaces& operator=(const Typefaces&) = delete;
  ~Typefaces();

  /// The one that is `wanted` if that has the character, or else another that has it, or else null.
  [[nodiscard]] FontFile* font_for(char32_t character, Typeface wanted) const;
  /// How much further apart the slab typeface sets this pair, as a share of its line. It is mostly negative.
  [[nodiscard]] float kerning(char32_t first, char32_t second);

 private:
  struct Loaded;

  std::array<std::unique_ptr<Loaded>, 4> loaded_;
  std::map<std::pair<char32_t, char32_t>, float> kernings_;
};

}  // namespace war
