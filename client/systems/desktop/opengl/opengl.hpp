// OpenGL 3.3, through glad. Each system has a header of this name.
#pragma once

#include <glad/gl.h>

namespace war::opengl {

inline constexpr const char* shader_version = "#version 330 core";
inline constexpr GLint sixteen_bit_colour = GL_RGB5;

}  // namespace war::opengl
