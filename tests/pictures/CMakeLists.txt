add_executable(take_pictures camera.cpp pictures.cpp manual.cpp ../client/screen/screenless.cpp ../client/screen/ways.cpp)
target_link_libraries(take_pictures PRIVATE war_app war_server war_system war_opengl war_test_support)
target_compile_options(take_pictures PRIVATE -O0)
