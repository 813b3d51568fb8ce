include(desktop/build.cmake)
target_link_libraries(war_system PRIVATE dbus-1 Fontconfig::Fontconfig X11::X11 ${CMAKE_DL_LIBS})
# Xlib's macros have names such as None and Status.
set_source_files_properties(linux/preparation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
