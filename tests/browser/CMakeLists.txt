# The vectors in WebAssembly, under Node.js, and the benchmark's yardstick.
add_executable(vector_tests ../engine/play/vectors_test.cpp)
target_link_libraries(vector_tests PRIVATE war_test_support)
target_link_options(vector_tests PRIVATE -sNODERAWFS -O1)
add_test(NAME vectors COMMAND vector_tests)

add_executable(bare_page ../benchmarks/bare_page.cpp)
target_link_libraries(bare_page PRIVATE third_party::imgui war_opengl)
target_link_options(bare_page PRIVATE -sEXPORT_NAME=loadBare)
