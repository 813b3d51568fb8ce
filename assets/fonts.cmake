# Cuts the typefaces down to what War needs, and embeds them. Any other letter comes from the system or the browser.
set(letters 20-7E,A0-17F,218-21B,400-45F,490,491,2013,2014,2018,2019,201C-201E,2026,20AC,2212)
set(signs 200B,202F,232B,25B2,25B6,25BC,25C0,2605,2660,2663,2665,2666,2713,2717,FFFD)
file(GLOB po_files CONFIGURE_DEPENDS languages/*.po)
list(TRANSFORM po_files PREPEND --text-file= OUTPUT_VARIABLE texts)

set(fonts "")
function(war_cut_font name package file)
  if(NOT EXISTS "/usr/share/fonts/${file}" OR NOT PYFTSUBSET_PROGRAM)
    message(FATAL_ERROR "Missing packages. ./run installs them, or on Debian:\n  apt-get install fonttools ${package}\n")
  endif()
  set(font "${CMAKE_CURRENT_BINARY_DIR}/${name}.font")
  add_custom_command(
    OUTPUT "${font}"
    COMMAND "${PYFTSUBSET_PROGRAM}" "/usr/share/fonts/${file}" ${ARGN} --no-hinting --drop-tables+=FFTM,MATH,kern "--output-file=${font}"
    DEPENDS ${po_files} fonts.cmake
    COMMENT "Cutting down the ${name} typeface" VERBATIM)
  set(fonts ${fonts} "${font}" PARENT_SCOPE)
endfunction()

find_program(PYFTSUBSET_PROGRAM pyftsubset NO_CMAKE_FIND_ROOT_PATH)
war_cut_font(text fonts-manrope truetype/manrope/Manrope-SemiBold.ttf --unicodes=${letters} ${texts} --layout-features=)
war_cut_font(bold fonts-manrope truetype/manrope/Manrope-ExtraBold.ttf --unicodes=${letters} ${texts} --layout-features=)
war_cut_font(slab fonts-roboto-slab opentype/roboto/slab/RobotoSlab-Bold.otf --unicodes=${letters} ${texts} --layout-features=kern --desubroutinize)
war_cut_font(signs fonts-dejavu-core truetype/dejavu/DejaVuSans-Bold.ttf --unicodes=${signs} --layout-features=)
war_embed(Typeface ${fonts})
