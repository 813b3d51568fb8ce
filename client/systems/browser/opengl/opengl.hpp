// WebGL 2. Each system has a header of this name.
#pragma once

#include <GLES3/gl3.h>

namespace war::opengl {

inline constexpr const char* shader_version = "#version 300 es";
inline constexpr GLint sixteen_bit_colour = GL_RGB565;

}  // namespace war::opengl
