# Run by `cmake --install`, with `bin` and `data` set. A package leaves all this to its package manager.
if(DEFINED ENV{DESTDIR} OR CMAKE_INSTALL_PREFIX MATCHES "/_CPack_Packages/")
  return()
endif()
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
cmake_path(ABSOLUTE_PATH bin BASE_DIRECTORY "${prefix}")
cmake_path(ABSOLUTE_PATH data BASE_DIRECTORY "${prefix}")

# The desktop hides an entry whose program is not on its PATH, as ~/.local/bin often is not.
string(REGEX REPLACE "([\"`$])" "\\\\\\\\\\1" program "${bin}/war")
string(REPLACE "%" "%%" program "${program}")
file(READ "${data}/applications/war.desktop" entry)
string(REPLACE "Exec=war " "Exec=\"${program}\" " entry "${entry}")
file(WRITE "${data}/applications/war.desktop" "${entry}")

function(register tool folder package)
  execute_process(COMMAND ${tool} "${data}/${folder}" RESULT_VARIABLE failure OUTPUT_QUIET ERROR_QUIET)
  if(failure)
    message(WARNING "Saves will not open with a double click until `${tool} ${data}/${folder}` has run. It is in ${package}.")
  endif()
endfunction()
register(update-mime-database mime shared-mime-info)
register(update-desktop-database applications desktop-file-utils)
