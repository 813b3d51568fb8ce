# Gives third_party/check_imgui.cmake the header of each version, and sees what it says.
function(expect version backends status words)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/imgui-${version}")
  file(WRITE "${folder}/imgui.h" "#define IMGUI_VERSION       \"${version}\"\n")
  execute_process(
    COMMAND "${CMAKE_COMMAND}" "-Dimgui_INCLUDE_DIR=${folder}" "-Dimgui_BACKENDS_DIR=${backends}"
            -P "${CMAKE_CURRENT_LIST_DIR}/../../third_party/check_imgui.cmake"
    RESULT_VARIABLE result ERROR_VARIABLE said)
  file(REMOVE_RECURSE "${folder}")
  string(REGEX REPLACE "[ \n]+" " " said "${said}")
  if(NOT result EQUAL status OR NOT said MATCHES "${words}")
    message(FATAL_ERROR "Dear ImGui ${version} gave status ${result}: ${said}")
  endif()
endfunction()

expect(1.81 backends 1 "1.86 or later.*has 1.81.*-DWAR_WINDOW=OFF")
expect(1.86 backends 0 "^$")
expect(1.90.1 backends 0 "^$")
expect(1.90.1 "" 1 "lacks its OpenGL 3 back end")
expect("1.92.9 WIP" backends 0 "^$")
expect(1.100 backends 0 "newer than War knows")
